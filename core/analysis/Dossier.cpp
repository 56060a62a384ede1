#include "core/analysis/Dossier.h"

#include "core/library/Library.h"
#include "core/model/ValueText.h"

#include <QLocale>

namespace rainbow {
namespace {

QJsonObject countsOf(const Census &census)
{
    QJsonObject counts;
    for (const CensusObject &object : census.objects)
        counts[object.code()] = counts[object.code()].toInt() + 1;
    return counts;
}

QJsonObject jsonOf(const Growth &growth)
{
    QJsonObject emits;
    for (const auto &[code, count] : growth.emits.asKeyValueRange())
        emits[code] = count;
    return {{"type", wordOf(growth.type)},
            {"period", qint64{growth.cycle.period}},
            {"dx", qint64{growth.cycle.displacement.x}},
            {"dy", qint64{growth.cycle.displacement.y}},
            {"emits", emits}};
}

QJsonObject jsonOf(const Measures &measures)
{
    QJsonObject json{{"mod", qint64{measures.mod}},
                     {"heat", measures.heat},
                     {"minPopulation", static_cast<qint64>(measures.minPopulation)},
                     {"maxPopulation", static_cast<qint64>(measures.maxPopulation)},
                     {"width", qint64{measures.box.x}},
                     {"height", qint64{measures.box.y}}};
    if (const std::optional<Anatomy> &anatomy = measures.anatomy) {
        json["rotor"] = static_cast<qint64>(anatomy->rotor);
        json["stator"] = static_cast<qint64>(anatomy->stator);
        json["volatility"] = anatomy->volatility;
        json["strictVolatility"] = anatomy->strictVolatility;
        json["temperature"] = anatomy->temperature;
    }
    if (const std::optional<RuleRange> &range = measures.plainRules) {
        json["minRule"] = range->least;
        json["maxRule"] = range->greatest;
    }
    if (const std::optional<RuleRange> &range = measures.isotropicRules) {
        json["minIsotropicRule"] = range->least;
        json["maxIsotropicRule"] = range->greatest;
    }
    return json;
}

} // namespace

Dossier Dossier::of(const World &world, Task *task, Resources resources)
{
    Identity identity = orThrow(identify(world, task, resources));
    std::optional<Measures> measures =
        identity.cycle ? measure(world, *identity.cycle, task, resources) : std::nullopt;
    return {world, std::move(identity), std::move(measures)};
}

QString Dossier::name() const
{
    const LibraryEntry *entry = libraryEntryFor(identity.apgcode, world.rule);
    return entry ? Tr::data(entry->name) : QString();
}

std::vector<Dossier::Row> Dossier::rows() const
{
    if (!measures)
        return {};
    const auto fixed = [](double value, int places) { return QLocale().toString(value, 'f', places); };
    const QString least = grouped(measures->minPopulation);
    const QString most = grouped(measures->maxPopulation);
    std::vector<Row> rows{{Tr::tr("Population"), least == most ? least : Tr::tr("%1 to %2").arg(least, most)},
                          {Tr::tr("Box"), QString("%1×%2").arg(measures->box.x).arg(measures->box.y)}};
    const bool changes = identity.kind != Identity::Kind::StillLife;
    if (changes) {
        rows.push_back({Tr::tr("Mod"), grouped(measures->mod)});
        rows.push_back({Tr::tr("Heat"), fixed(measures->heat, 1)});
    }
    if (const std::optional<Anatomy> &anatomy = measures->anatomy; anatomy && changes) {
        rows.push_back({Tr::tr("Rotor"), grouped(anatomy->rotor)});
        rows.push_back({Tr::tr("Stator"), grouped(anatomy->stator)});
        rows.push_back({Tr::tr("Volatility"), fixed(anatomy->volatility, 2)});
        rows.push_back({Tr::tr("Strict volatility"), fixed(anatomy->strictVolatility, 2)});
        rows.push_back({Tr::tr("Temperature"), fixed(anatomy->temperature, 2)});
    }
    if (const std::optional<RuleRange> &range = measures->plainRules) {
        rows.push_back({Tr::tr("Least rule"), range->least, true});
        rows.push_back({Tr::tr("Greatest rule"), range->greatest, true});
    }
    if (const std::optional<RuleRange> &range = measures->isotropicRules) {
        rows.push_back({Tr::tr("Least isotropic rule"), range->least, true});
        rows.push_back({Tr::tr("Greatest isotropic rule"), range->greatest, true});
    }
    return rows;
}

QStringList Dossier::lines() const
{
    const auto named = [this](const QString &code) {
        const LibraryEntry *entry = libraryEntryFor(code, world.rule);
        return entry ? code + " (" + Tr::data(entry->name) + ')' : code;
    };
    QStringList lines{describe(identity)};
    if (!identity.apgcode.isEmpty())
        lines << named(identity.apgcode);
    for (const Row &row : rows())
        lines << row.name + ": " + row.value;
    if (!identity.census || (identity.cycle && identity.census->objects.size() == 1))
        return lines;
    const QJsonObject counts = countsOf(*identity.census);
    QStringList codes = counts.keys();
    std::ranges::stable_sort(codes, std::greater(),
                             [&](const QString &code) { return counts[code].toInt(); });
    for (const QString &code : codes)
        lines << QString("%1  ").arg(counts[code].toInt(), 6) + named(code);
    return lines;
}

QJsonObject Dossier::toJson() const
{
    QJsonObject json{{"kind", wordOf(identity.kind)}};
    if (identity.cycle)
        json["period"] = qint64{identity.cycle->period};
    if (identity.cycle && identity.cycle->moves()) {
        json["dx"] = qint64{identity.cycle->displacement.x};
        json["dy"] = qint64{identity.cycle->displacement.y};
    }
    if (!identity.apgcode.isEmpty())
        json["apgcode"] = identity.apgcode;
    if (identity.kind == Identity::Kind::Dies || identity.kind == Identity::Kind::Settles)
        json["generation"] = QString::number(identity.generation);
    if (identity.growth)
        json["growth"] = jsonOf(*identity.growth);
    if (identity.census)
        json["census"] = countsOf(*identity.census);
    if (measures)
        json["measures"] = jsonOf(*measures);
    return json;
}

} // namespace rainbow
