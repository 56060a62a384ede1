#include "core/model/rule/NamedRules.h"
#include "core/base/Tr.h"
#include "core/model/ValueText.h"

#include "core/base/DataFile.h"
#include "core/model/rule/LawParser.h"
#include "core/model/rule/MarkedLaw.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <numeric>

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

/// Names that are read, and not offered. LifeViewer writes these, mostly before History.
const std::vector<NamedRule> &unlistedRules()
{
    static const std::vector<NamedRule> rules{{"LifeH", {}, "B3/S23H", {}}, {"LifeV", {}, "B3/S23V", {}}};
    return rules;
}

/// How many letters must be added, dropped, changed or swapped with the next.
qsizetype slipsBetween(const QString &a, const QString &b)
{
    std::vector<qsizetype> earlier;
    std::vector<qsizetype> last(b.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        std::vector<qsizetype> row(b.size() + 1, i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], earlier[j - 2] + 1);
        }
        earlier = std::exchange(last, row);
    }
    return last.back();
}

/// Empty unless at most a third of the name is wrong, or it is the start of a longer one.
QString nearestAmong(const QString &name, const QStringList &others)
{
    const QString key = looseKey(name);
    const qsizetype mostSlips = std::min<qsizetype>(key.size() / 3, 4);
    qsizetype fewest = mostSlips + 1;
    QString nearest;
    for (const QString &other : others) {
        const QString otherKey = looseKey(other);
        qsizetype slips = std::abs(otherKey.size() - key.size());
        if (slips <= mostSlips)
            slips = slipsBetween(key, otherKey);
        if (key.size() >= 5 && otherKey.startsWith(key))
            slips = std::min(slips, mostSlips);
        if (slips < fewest && other != name) {
            fewest = slips;
            nearest = other;
        }
    }
    return key.isEmpty() ? QString() : nearest;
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
    const auto unlisted = std::ranges::find_if(unlistedRules(), matches, &NamedRule::name);
    return unlisted == unlistedRules().end() ? nullptr : &*unlisted;
}

QString nearestRuleName(const QString &name, const QStringList &others)
{
    QStringList names;
    for (const NamedRule &rule : namedRules())
        names << rule.name << rule.aliases;
    const auto marked = splitMarking(name);
    const QString base = marked ? nearestAmong(marked->second, names) : QString();
    const NamedRule *named = base.isEmpty() ? nullptr : findNamedRule(base);
    if (marked && named && MarkedLaw::suits(*parseLaw(named->name)))
        names << withMarking(base, marked->first);
    for (const Marking marking : {Marking::History, Marking::Super, Marking::Investigator})
        names << withMarking("Life", marking);
    return nearestAmong(name, names + others);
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
