#pragma once

#include "core/model/Rule.h"
#include <QStringList>
#include <functional>
#include <optional>

namespace rainbow {

/// Somewhere that rule files may be.
struct RulePlace {
    QString name; ///< For messages.
    /// Nothing if it has no such file. It may throw Failure.
    std::function<std::optional<QByteArray>(const QString &fileName)> read;
    QStringList ruleNames{}; ///< To suggest, if it is no folder.
};

struct OtherLaw {
    LawPtr law;
    QString path;           ///< Empty if it is built in.
    QStringList warnings{}; ///< Of what was guessed in reading it.
};

/// Finds the law that a rule's text stands for, whether that is a notation, a name or a rule file.
struct RuleSearch {
    std::vector<RulePlace> carried{}; ///< In the pattern's own file. These come before our names.
    QStringList folders{};            ///< These come after our names, and before the usual folders.
    std::vector<LawPtr> known{};      ///< The last resort.

    /// Each is a rule file, by the name in its title.
    void carry(const QList<std::pair<QString, QByteArray>> &files);
    /// Adds to `warnings` what was guessed in reading a rule file.
    Rule parse(const QString &text, QStringList *warnings = nullptr) const noexcept(false);
    /// The rule file of that name in the folders, if there is one.
    std::optional<OtherLaw> lawOnDisk(const QString &name) const noexcept(false);
    /// Of all the rule files that it can find.
    QStringList fileRuleNames() const;
    /// What the name of a law that came from a rule file now stands for, if that is another law. Comments
    /// and descriptions make no difference.
    std::optional<OtherLaw> otherLawNamedAs(const Law &law) const noexcept(false);
    /// The files on disk, there or not, that could define a law of this name.
    QStringList pathsFor(const QString &name) const;
};

/// Whether two rule files differ at most in comments, descriptions and spacing.
bool haveSameStatements(const Law &one, const Law &other) noexcept(false);

QString userRuleFolder();
/// The name in a file's name, with nothing that could leave a folder.
QString ruleFileStem(QString name);

} // namespace rainbow
