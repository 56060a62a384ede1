#pragma once

#include "core/formats/rules/Guesses.h"
#include "core/model/rule/Law.h"

namespace rainbow {

/// From the whole text of a rule file that has a table or a tree.
LawPtr readRuleFile(const QString &name, const QByteArray &whole, Guesses &guesses) noexcept(false);
[[noreturn]] void throwRuleTooLarge();
/// Whether the name would survive in a pattern's header.
bool canNameRuleFile(const QString &name);

/// What an editor is told of a rule file's text.
struct CheckedRule {
    QString name; ///< From its title; empty if that is wrong.
    LawPtr law;   ///< Null if it has a mistake.
    QString mistake;
    qint64 mistakeLine = 0; ///< 0 if the mistake is in no one line.
    Guesses guesses;
};
CheckedRule checkRuleText(const QString &text);

/// A rule file to start from, which plays Life.
QString newRuleText(const QString &name);

} // namespace rainbow
