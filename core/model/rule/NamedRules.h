#pragma once

#include <QStringList>

#include <vector>

namespace rainbow {

struct NamedRule {
    QString name;
    QStringList aliases;
    QString rule; ///< In canonical spelling.
    QString description;
    double density = 0; ///< Of a soup that shows the rule well.
};

const std::vector<NamedRule> &namedRules();

/// By name or alias, ignoring case, spaces and punctuation; null if there is none.
const NamedRule *findNamedRule(const QString &name);
/// What an unknown name may be a slip for, among ours and `others`; empty if none is near.
QString nearestRuleName(const QString &name, const QStringList &others = {});
/// By canonical spelling, without a grid; null if there is none.
const NamedRule *nameOfRule(const QString &spelling);

/// What to say if other programs mean another rule by this text, which has no grid; otherwise empty.
QString disputeOver(const QString &text);

} // namespace rainbow
