#include "core/formats/Library.h"

#include "core/base/DataFile.h"
#include "core/formats/Formats.h"
#include "core/model/Keywords.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

World centeredWorld(const QString &text, const QString &rule)
{
    World world = readPattern(text.toLatin1(), {Rule::parse(rule).value()}).value().world;
    world.cells = movedTo(world.cells,
                          Rect::centered(world.cells.bounds().width, world.cells.bounds().height).topLeft());
    return world;
}

} // namespace

PatternFile LibraryEntry::open() const
{
    return {centeredWorld(rle.isEmpty() ? apgcode : "x = 0, y = 0\n" + rle, rule),
            {Tr::data(name), discoverer, {Tr::data(description)}}};
}

const std::vector<LibraryEntry> &libraryEntries()
{
    static const std::vector<LibraryEntry> entries = [] {
        std::vector<LibraryEntry> loaded;
        for (const auto value : bundledArray("library.json")) {
            const QJsonObject entry = value.toObject();
            loaded.push_back({entry["name"].toString(), entry["category"].toString(),
                              entry["description"].toString(), entry["by"].toString(), entry["year"].toInt(),
                              entry["rule"].toString("B3/S23"), entry["apgcode"].toString(),
                              entry["rle"].toString(), entry["facts"].toObject()});
        }
        return loaded;
    }();
    return entries;
}

const LibraryEntry *libraryEntryFor(const QString &apgcode, const Rule &rule)
{
    // A block is a block in any rule, but another rule's oscillator may only happen to look like Life's.
    const LibraryEntry *found = nullptr;
    for (const LibraryEntry &entry : libraryEntries()) {
        const bool isUniversal = apgcode.startsWith("xs") || apgcode == "xp2_7" || apgcode == "xq4_153";
        if (!apgcode.isEmpty() && entry.apgcode == apgcode &&
            (entry.rule == rule.law().text || (isUniversal && !found)))
            found = &entry;
    }
    return found;
}

PatternFile Preset::open(Point view, std::uint64_t seed) const
{
    World world;
    if (rle.isEmpty()) {
        world.rule =
            Rule::parse(wraps ? QString("%1:T%2,%3").arg(rule).arg(view.x).arg(view.y) : rule).value();
        world.cells = Soup{Rect::centered(view.x, view.y), density, seed, painting, palette}.cells();
    } else {
        world = centeredWorld("x = 0, y = 0\n" + rle, rule);
        world.cells = painted(world.cells, painting, palette, 1);
    }
    world.inheritance = inheritance;
    return {world, {Tr::data(name), {}, {}}, {palette, afterImages}};
}

const std::vector<Preset> &presets()
{
    static const std::vector<Preset> all = [] {
        std::vector<Preset> loaded;
        for (const auto value : bundledArray("presets.json")) {
            const QJsonObject entry = value.toObject();
            loaded.push_back({entry["name"].toString(), entry["rule"].toString(),
                              fromWord<Inheritance>(entry["inherit"].toString()).value(),
                              Palette::named(entry["palette"].toString()).value(),
                              fromWord<Painting>(entry["paint"].toString()).value(),
                              entry["afterImages"].toInt(), entry["cellPixels"].toInt(),
                              entry["rle"].toString(), entry["density"].toDouble(), entry["wraps"].toBool()});
        }
        return loaded;
    }();
    return all;
}

} // namespace rainbow
