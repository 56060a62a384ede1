#include "core/library/Library.h"

#include "core/base/DataFile.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

World centeredWorld(const QString &text, const QString &rule)
{
    World world = readPattern(text.toLatin1(), {Rule::parse(rule).value()}).value().world;
    world.cells = movedTo(world.cells,
                          Rect::centered(world.cells.bounds().width, world.cells.bounds().height).topLeft());
    return world;
}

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
                              entry["rle"].toString(), entry["facts"].toObject(),
                              entry["showsStates"].toBool()});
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

} // namespace rainbow
