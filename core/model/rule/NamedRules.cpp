#include "core/model/rule/NamedRules.h"
#include "core/base/Tr.h"
#include "core/model/ValueText.h"

#include "core/base/DataFile.h"

#include <QJsonObject>

namespace rainbow {
namespace {

QString looseKey(const QString &name)
{
    QString key;
    for (const QChar letter : name) {
        if (letter == '&')
            key += "and";
        else if (letter.isLetterOrNumber())
            key += letter.toLower();
    }
    // Conway++ and Conway-- are other rules than Conway.
    return name.endsWith("++") || name.endsWith("--") ? key + name.right(2) : key;
}

} // namespace

const std::vector<NamedRule> &namedRules()
{
    static const std::vector<NamedRule> rules = [] {
        std::vector<NamedRule> loaded;
        for (const auto value : bundledArray("rules.json")) {
            const QJsonObject entry = value.toObject();
            loaded.push_back({entry["name"].toString(), entry["aliases"].toVariant().toStringList(),
                              entry["rule"].toString(), entry["description"].toString(),
                              entry["density"].toDouble()});
        }
        return loaded;
    }();
    return rules;
}

const NamedRule *findNamedRule(const QString &name)
{
    const auto matches = [key = looseKey(name)](const QString &other) { return looseKey(other) == key; };
    for (const NamedRule &rule : namedRules()) {
        if (matches(rule.name) || std::ranges::any_of(rule.aliases, matches))
            return &rule;
    }
    return nullptr;
}

const NamedRule *nameOfRule(const QString &spelling)
{
    const auto found = std::ranges::find(namedRules(), spelling, &NamedRule::rule);
    return found == namedRules().end() ? nullptr : &*found;
}

QString disputeOver(const QString &name)
{
    if (looseKey(name) != "hexlife" && looseKey(name) != "bugs")
        return {};
    return Tr::tr("programs disagree about the name “%1”; here it is %2")
        .arg(excerpt(name), findNamedRule(name)->rule);
}

} // namespace rainbow
