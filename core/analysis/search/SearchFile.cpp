#include "core/analysis/search/SearchFile.h"

#include "core/analysis/Identify.h"
#include "core/library/Library.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace rainbow::search {
namespace {

constexpr auto formatName = "Rainbow Life search";
constexpr int formatVersion = 2;
/// It has the same keys, but its soups are not Catagolue's. A search that began so is saved so.
constexpr int versionOfOldSoups = 1;

QJsonObject headOf(const SearchState &state)
{
    return {{"rule", state.recipe.rule.toString()},
            {"symmetry", state.recipe.symmetry.name},
            {"root", state.recipe.root},
            {"soups", static_cast<qint64>(state.findings.soups)},
            {"unsettled", static_cast<qint64>(state.findings.unsettled)}};
}

QJsonArray arrayOf(const std::vector<quint64> &soups)
{
    QJsonArray array;
    for (const quint64 soup : soups)
        array << static_cast<qint64>(soup);
    return array;
}

QJsonArray arrayOf(const Findings::Records &records)
{
    QJsonArray array;
    for (const Findings::Record record : records)
        array << QJsonObject{{"soup", static_cast<qint64>(record.soup)}, {"value", record.value}};
    return array;
}

void require(bool isSound, const char *key)
{
    if (!isSound)
        throw Failure(Tr::tr("the search's “%1” is missing or damaged").arg(key));
}

qint64 wholeNumber(const QJsonValue &value, const char *key)
{
    require(value.toInteger(-1) >= 0, key);
    return value.toInteger();
}

std::vector<quint64> soupsIn(const QJsonObject &json, const char *key)
{
    require(json[key].isArray(), key);
    std::vector<quint64> soups;
    for (const auto value : json[key].toArray())
        soups.push_back(wholeNumber(value, key));
    return soups;
}

Findings::Records recordsIn(const QJsonObject &json, const char *key)
{
    require(json[key].isArray(), key);
    Findings::Records records;
    for (const QJsonValue value : json[key].toArray())
        Findings::enter(records, {wholeNumber(value["value"], key),
                                  static_cast<quint64>(wholeNumber(value["soup"], key))});
    return records;
}

QString csvText(QString text)
{
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QStringList codesByCount(const Findings &findings)
{
    QStringList codes;
    for (const auto &entry : findings.census)
        codes << entry.first;
    std::stable_sort(codes.begin(), codes.end(), [&](const QString &a, const QString &b) {
        return findings.census.at(a).count > findings.census.at(b).count;
    });
    return codes;
}

QJsonObject summaryOf(const SearchState &state)
{
    const auto namesOf = [&](const std::vector<quint64> &soups) {
        QJsonArray names;
        for (const quint64 soup : soups)
            names << state.recipe.nameOfSoup(soup);
        return names;
    };
    QJsonObject census;
    QJsonObject samples;
    for (const auto &[code, entry] : state.findings.census) {
        census[code] = static_cast<qint64>(entry.count);
        samples[code] = namesOf(entry.samples);
    }
    QJsonObject json = headOf(state);
    json["oldSoups"] = state.recipe.hasOldSoups;
    json["census"] = census;
    json["samples"] = samples;
    json["unsettledSamples"] = namesOf(state.findings.unsettledSoups);
    return json;
}

QByteArray writeSearch(const SearchState &state)
{
    QJsonObject objects;
    for (const auto &[code, entry] : state.findings.census) {
        objects[code] = QJsonObject{{"count", static_cast<qint64>(entry.count)},
                                    {"period", qint64{entry.cycle.period}},
                                    {"dx", qint64{entry.cycle.displacement.x}},
                                    {"dy", qint64{entry.cycle.displacement.y}},
                                    {"soups", arrayOf(entry.samples)}};
    }
    QJsonObject json = headOf(state);
    json["format"] = formatName;
    json["version"] = state.recipe.hasOldSoups ? versionOfOldSoups : formatVersion;
    json["objects"] = objects;
    json["unsettledSoups"] = arrayOf(state.findings.unsettledSoups);
    json["longestLived"] = arrayOf(state.findings.longestLived);
    json["largest"] = arrayOf(state.findings.largest);
    return QJsonDocument(json).toJson();
}

SearchState readSearch(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
    if (json["format"] != formatName)
        throw Failure(Tr::tr("this is not a saved search, or it is cut short"));
    const qint64 version = wholeNumber(json["version"], "version");
    if (version > formatVersion)
        throw Failure(Tr::tr("this search was saved by a later version of Rainbow Life"));
    const std::optional<SoupSymmetry> symmetry = SoupSymmetry::named(json["symmetry"].toString());
    require(symmetry.has_value(), "symmetry");
    require(json["root"].isString(), "root");
    require(json["objects"].isObject(), "objects");
    SearchState state{
        {searchableRule(orThrow(Rule::parse(json["rule"].toString()))), *symmetry, json["root"].toString()}};
    if (version <= versionOfOldSoups)
        state.recipe.useOldSoups();
    Findings &findings = state.findings;
    findings.soups = wholeNumber(json["soups"], "soups");
    findings.unsettled = wholeNumber(json["unsettled"], "unsettled");
    findings.unsettledSoups = soupsIn(json, "unsettledSoups");
    findings.longestLived = recordsIn(json, "longestLived");
    findings.largest = recordsIn(json, "largest");
    static const QRegularExpression codeForm(R"(^[a-z]{2}\d*_\w+$)");
    const QJsonObject objects = json["objects"].toObject();
    for (auto entry = objects.begin(); entry != objects.end(); ++entry) {
        const QJsonObject object = entry->toObject();
        const Findings::Count count{
            {wholeNumber(object["period"], "period"), {object["dx"].toInt(), object["dy"].toInt()}},
            static_cast<quint64>(wholeNumber(object["count"], "count")),
            soupsIn(object, "soups")};
        require(codeForm.match(entry.key()).hasMatch() && count.count && count.cycle.period &&
                    !count.samples.empty(),
                "objects");
        findings.census[entry.key()] = count;
    }
    return state;
}

QByteArray searchAsCsv(const SearchState &state)
{
    // An apostrophe keeps a spreadsheet from taking the root for a formula or a number.
    const QString guard = !state.recipe.root.isEmpty() && state.recipe.root.front().isLetter() ? "" : "'";
    QString text = "apgcode,name,period,speed,count,first soup\n";
    for (const QString &code : codesByCount(state.findings)) {
        const Findings::Count &entry = state.findings.census.at(code);
        const LibraryEntry *known = libraryEntryFor(code, state.recipe.rule);
        text += QStringList{code,
                            csvText(known ? Tr::data(known->name) : QString()),
                            QString::number(entry.cycle.period),
                            csvText(entry.cycle.moves() ? speedOf(entry.cycle) : QString()),
                            QString::number(entry.count),
                            csvText(guard + state.recipe.nameOfSoup(entry.samples.front()))}
                    .join(',') +
                '\n';
    }
    return text.toUtf8();
}

} // namespace rainbow::search
