#include "core/library/Presets.h"

#include "core/base/DataFile.h"
#include "core/library/Library.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

Preset presetFrom(const QJsonObject &entry)
{
    const auto text = [&](const char *key, const char *fallback = "") {
        return entry[key].toString(fallback);
    };
    return {text("name"),
            text("description"),
            text("rule"),
            inheritanceNamed(text("inherit")).value(),
            {Palette::named(text("palette")).value(),
             entry["afterImages"].toInt(),
             parseColor(text("background", "000000")),
             fromWord<CellShape>(text("cells")).value(),
             entry["glow"].toInt(),
             {},
             entry.contains("exposure") ? std::optional(entry["exposure"].toInt()) : std::nullopt,
             fromWord<Finish>(text("finish"))},
            fromWord<Painting>(text("paint")),
            entry["cellPixels"].toInt(),
            text("pattern"),
            entry["density"].toDouble(),
            fromWord<Symmetry>(text("symmetry", "none")).value(),
            entry["side"].toInt(),
            entry["wraps"].toBool(),
            entry["thumbnail"].toInt(100),
            entry["step"].toInt(1),
            entry["sows"].toBool(),
            fromWord<Preset::Group>(text("group")).value(),
            entry["hangs"].toBool(),
            entry.contains("arrival") ? std::optional<Generation>(entry["arrival"].toInt()) : std::nullopt};
}

} // namespace

std::optional<Soup> Preset::soup(Point view, std::uint64_t seed) const
{
    if (!pattern.isEmpty())
        return {};
    const auto side = std::min<Coord>({soupSide, view.x, view.y});
    return Soup{side ? Rect::centered(side, side) : Rect::centered(roomFor(view).x, roomFor(view).y),
                density,
                seed,
                painting.value(),
                appearance.palette.value(),
                symmetry};
}

Point Preset::roomFor(Point view) const
{
    const Rule open = Rule::parse(rule).value();
    if (open.law().cutsBlocks())
        return {view.x / 2 * 2, view.y / 2 * 2};
    // Rows of hexagons lean, and would leave two corners of the view empty.
    return {view.x + (open.isHexagonal() ? view.y / 2 : 0), view.y};
}

PatternFile Preset::open(Point view, std::uint64_t seed) const
{
    const QString grid = QString(":%1%2,%3").arg(wraps ? 'T' : 'P').arg(roomFor(view).x).arg(roomFor(view).y);
    const QString whole = wraps || hangs ? rule + grid : rule;
    const std::optional<Soup> recipe = soup(view, seed);
    World world = recipe ? World{recipe->cells(), Rule()} : centeredWorld(pattern, rule);
    world.rule = Rule::parse(whole).value();
    const Rect room = world.rule.grid().rect();
    if (hangs)
        world.cells = translated(world.cells, {0, room.y});
    world.cells = cropped(recipe ? sownUnder(world.rule, world.cells, seed) : world.cells, room);
    if (!recipe && painting)
        world.cells = painted(world.cells, *painting, appearance.palette.value(), 1);
    world.inheritance = inheritance;
    return {world, {Tr::data(name), {}, {}}, appearance};
}

const std::vector<Preset> &presets()
{
    static const std::vector<Preset> all = [] {
        std::vector<Preset> loaded;
        for (const auto value : bundledArray("presets.json"))
            loaded.push_back(presetFrom(value.toObject()));
        return loaded;
    }();
    return all;
}

} // namespace rainbow
