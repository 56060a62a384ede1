#pragma once

#include "core/base/EnumSpelling.h"
#include "core/formats/PatternFile.h"
#include "core/formats/rules/RuleSearch.h"
#include "core/model/SoupSymmetry.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace rainbow::cli {

/// Wrong usage, which exits with 2. Any other Failure exits with 1.
struct UsageError {
    QString message;
};

/// A subcommand's options, read with checks. Each reader throws UsageError.
class CommandLine
{
public:
    CommandLine(const QString &summary, const QList<QCommandLineOption> &options);

    /// False if it printed the help, and there is nothing more to do.
    bool parse(const QStringList &arguments, const QString &usage, const QString &examples,
               int mostFiles = 1) noexcept(false);

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList texts(const QString &option) const { return m_parser.values(option); }
    std::optional<QString> file() const;
    QStringList files() const { return m_parser.positionalArguments(); }
    std::optional<Rule> rule() const noexcept(false);
    RuleSearch ruleSearch() const noexcept(false);
    SoupSymmetry symmetry() const noexcept(false);
    quint64 number(const QString &option, quint64 least, quint64 most, quint64 fallback) const
        noexcept(false);
    Generation generations(const QString &option, Generation least) const noexcept(false);
    /// As WxH.
    Point size(const QString &option) const noexcept(false);

    template <class Enum>
    std::optional<Enum> choice(const QString &option) const noexcept(false)
    {
        const auto value = fromWord<Enum>(text(option));
        if (has(option) && !value)
            reject(option, allWords<Enum>().join(", "));
        return value;
    }

    [[noreturn]] void reject(const QString &option, const QString &expected) const;

private:
    QCommandLineParser m_parser;
};

QString jsonLine(const QJsonObject &object);
void printBytes(const QByteArray &bytes) noexcept(false);
void printLine(const QString &text) noexcept(false);
void printWarnings(const QStringList &warnings);
void printError(const QString &message);

/// Reads the file, and prints its warnings.
PatternFile openPattern(const QString &path, const std::optional<Rule> &rule,
                        const RuleSearch &rules) noexcept(false);

} // namespace rainbow::cli
