#include "core/model/rule/NamedRules.h"
#include "core/base/Tr.h"
#include "core/model/ValueText.h"

#include "core/base/DataFile.h"
#include "core/model/rule/MarkedLaw.h"

#include <QJsonObject>
#include <QRegularExpression>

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
    // HexLife and Hex Life are two rules.
    for (const NamedRule &rule : namedRules()) {
        if (rule.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return &rule;
    }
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

QString disputeOver(const QString &text)
{
    static const QRegularExpression smallB(R"(^\s*[Rr]\d+,.*,\s*[Nn]b\s*$)");
    for (const QString &part : text.split('|')) {
        if (smallB.match(part).hasMatch())
            return Tr::tr("“Nb” was taken as the checkerboard NB, as in Golly; CAViewer means ND by it");
        const auto marked = splitMarking(part.trimmed());
        const QString name = marked ? marked->second : part.trimmed();
        if (QStringList{"hexlife", "bugs", "majority"}.contains(looseKey(name)))
            return Tr::tr("programs disagree about the name “%1”; here it is %2, as in LifeViewer")
                .arg(excerpt(name), findNamedRule(name)->rule);
    }
    return {};
}

} // namespace rainbow
