#include "app/cli/CommandLine.h"
#include "core/model/rule/NamedRules.h"
#include <QFileInfo>

#include "core/formats/Formats.h"
#include "core/model/ValueText.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>

namespace rainbow::cli {

CommandLine::CommandLine(const QString &summary, const QList<QCommandLineOption> &options)
{
    m_parser.setApplicationDescription(summary);
    m_parser.addOptions(options);
    m_parser.addOption({"rules", Tr::tr("Look here first for rule files; repeatable."), "DIR"});
    m_parser.addOption({"json", Tr::tr("Print one JSON object instead of the summary.")});
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
}

bool CommandLine::parse(const QStringList &arguments, const QString &usage, const QString &examples,
                        int mostFiles)
{
    if (!m_parser.parse(arguments))
        throw UsageError{m_parser.errorText()};
    if (m_parser.positionalArguments().size() > mostFiles)
        throw UsageError{mostFiles == 1 ? Tr::tr("only one file can be given")
                                        : Tr::tr("too many files are given")};
    if (!has("help"))
        return true;
    printLine(Tr::tr("Usage: %1").arg(usage) + '\n' + m_parser.helpText().section('\n', 1) + '\n' +
              Tr::tr("Examples:") + '\n' + examples);
    return false;
}

std::optional<QString> CommandLine::file() const
{
    const QStringList files = m_parser.positionalArguments();
    return files.isEmpty() ? std::nullopt : std::optional(files.first());
}

std::optional<Rule> CommandLine::rule() const
{
    if (!has("rule"))
        return {};
    RuleSearch search = ruleSearch();
    if (file() && file() != "-")
        search.folders << QFileInfo(*file()).absolutePath();
    QStringList warnings;
    const Result<Rule> parsed = attempt([&] { return search.parse(text("rule"), &warnings); });
    if (!parsed)
        throw UsageError{"--rule: " + parsed.error().message};
    if (const QString dispute = disputeOver(text("rule").section(':', 0, 0)); !dispute.isEmpty())
        warnings << dispute;
    printWarnings(warnings);
    return *parsed;
}

RuleSearch CommandLine::ruleSearch() const
{
    for (const QString &folder : texts("rules")) {
        if (!QFileInfo(folder).isDir())
            throw UsageError{"--rules: " + Tr::tr("there is no folder “%1”").arg(folder)};
    }
    return {.folders = texts("rules")};
}

SoupSymmetry CommandLine::symmetry() const
{
    const std::optional<SoupSymmetry> named = SoupSymmetry::named(has("symmetry") ? text("symmetry") : "C1");
    if (!named)
        reject("symmetry", SoupSymmetry::names().join(", "));
    return *named;
}

quint64 CommandLine::number(const QString &option, quint64 least, quint64 most, quint64 fallback) const
{
    bool isNumber = true;
    const quint64 value = has(option) ? text(option).toULongLong(&isNumber) : fallback;
    if (has(option) && (!isNumber || value < least || value > most))
        reject(option, Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

Generation CommandLine::generations(const QString &option, Generation least) const
{
    const std::optional<Generation> count = has(option) ? parseGeneration(text(option)) : least;
    if (!count || *count < least)
        reject(option, Tr::tr("a count from %1 to 2^62, such as 1000, 1e9 or 2^40").arg(least));
    return *count;
}

Point CommandLine::size(const QString &option) const
{
    static const QRegularExpression form(R"(^([1-9]\d{0,17})[xX\x{d7}]([1-9]\d{0,17})$)");
    const auto sides = form.match(text(option));
    if (!sides.hasMatch())
        reject(option, Tr::tr("a size such as 200x100"));
    return {sides.captured(1).toLongLong(), sides.captured(2).toLongLong()};
}

void CommandLine::reject(const QString &option, const QString &expected) const
{
    throw UsageError{
        Tr::tr("--%1 cannot be “%2”; expected: %3").arg(option, excerpt(text(option)), expected)};
}

void printBytes(const QByteArray &bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Failure(ErrorKind::System, Tr::tr("standard output cannot be written"));
}

void printLine(const QString &text)
{
    printBytes(text.toUtf8() + '\n');
}

QString jsonLine(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        printError(Tr::tr("warning: %1").arg(warning));
}

void printError(const QString &message)
{
    std::fprintf(stderr, "rainbowlife-cli: %s\n", message.toUtf8().constData());
}

namespace {

/// The copy of a rule that a file carries comes before any other of its name.
void warnOfOtherRule(const QString &path, const Rule &rule, RuleSearch rules)
{
    if (path != "-")
        rules.folders << QFileInfo(path).absolutePath();
    const Result<std::optional<OtherLaw>> other = attempt([&] { return rules.otherLawNamedAs(rule.law()); });
    if (!other) {
        printWarnings({other.error().message});
    } else if (*other) {
        const QString where = (*other)->path.isEmpty() ? Tr::tr("the built-in one") : (*other)->path;
        printWarnings({aboutFile(
            path, Tr::tr("it runs its own copy of the rule %1, and not %2; for that, give --rule %3")
                      .arg(rule.law().text, where, rule.toString()))});
    }
}

} // namespace

PatternFile openPattern(const QString &path, const std::optional<Rule> &rule, const RuleSearch &rules)
{
    PatternFile file = orThrow(readPatternFile(path, {rule, nullptr, rules}));
    printWarnings(file.warnings);
    if (!rule)
        warnOfOtherRule(path, file.world.rule, rules);
    return file;
}

} // namespace rainbow::cli
