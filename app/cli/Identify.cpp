#include "core/analysis/Identify.h"
#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "core/formats/io/Disk.h"
#include "core/library/Library.h"

namespace rainbow::cli {
namespace {

QJsonObject countsOf(const Identity &identity)
{
    QJsonObject counts;
    for (const CensusObject &object : identity.census.value_or(Census{}).objects) {
        const QString code = object.code();
        counts[code] = counts[code].toInt() + 1;
    }
    return counts;
}

QJsonObject toJson(const Identity &identity)
{
    QJsonObject json{{"kind", wordOf(identity.kind)}};
    if (identity.cycle)
        json["period"] = qint64{identity.cycle->period};
    if (identity.kind == Identity::Kind::Spaceship) {
        json["dx"] = qint64{identity.cycle->displacement.x};
        json["dy"] = qint64{identity.cycle->displacement.y};
    }
    if (!identity.apgcode.isEmpty())
        json["apgcode"] = identity.apgcode;
    if (identity.kind == Identity::Kind::Dies || identity.kind == Identity::Kind::Settles)
        json["generation"] = QString::number(identity.generation);
    if (const std::optional<Growth> &growth = identity.growth) {
        QJsonObject emits;
        for (const auto &[code, count] : growth->emits.asKeyValueRange())
            emits[code] = count;
        json["growth"] = QJsonObject{{"type", wordOf(growth->type)},
                                     {"period", qint64{growth->cycle.period}},
                                     {"dx", qint64{growth->cycle.displacement.x}},
                                     {"dy", qint64{growth->cycle.displacement.y}},
                                     {"emits", emits}};
    }
    if (identity.census)
        json["census"] = countsOf(identity);
    return json;
}

void printIdentity(const Identity &identity, const Rule &rule)
{
    const auto named = [&](const QString &code) {
        const LibraryEntry *entry = libraryEntryFor(code, rule);
        return entry ? code + " (" + entry->name + ')' : code;
    };
    printLine(describe(identity));
    if (!identity.apgcode.isEmpty())
        printLine(named(identity.apgcode));
    const QJsonObject counts = countsOf(identity);
    if (identity.cycle && identity.census && identity.census->objects.size() == 1)
        return;
    QStringList codes = counts.keys();
    std::ranges::stable_sort(codes, std::greater(),
                             [&](const QString &code) { return counts[code].toInt(); });
    for (const QString &code : codes)
        printLine(QString("%1  ").arg(counts[code].toInt(), 6) + named(code));
}

} // namespace

void identify(const QStringList &arguments)
{
    CommandLine line(Tr::tr("Say what a pattern is, or what becomes of it."),
                     {{{"r", "rule"}, Tr::tr("Replace the file's rule and grid."), "RULE"}});
    if (!line.parse(
            arguments, "rainbowlife-cli identify [FILE | -] [options]",
            "  rainbowlife-cli identify acorn.rle\n  echo xq4_153 | rainbowlife-cli identify - --json"))
        return;
    if (!line.file())
        throw UsageError{Tr::tr("give a file, or - for standard input")};
    const World world = openPattern(*line.file(), line.rule(), line.ruleSearch()).world;
    const Identity identity =
        orThrow(attemptOn(*line.file(), [&] { return orThrow(rainbow::identify(world, nullptr, {})); }));
    if (line.has("json"))
        printLine(jsonLine(toJson(identity)));
    else
        printIdentity(identity, world.rule);
}

} // namespace rainbow::cli
