#include "core/library/Presets.h"

#include "core/base/DataFile.h"
#include "core/library/Library.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"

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
            {Palette::named(text("palette")).value(), entry["afterImages"].toInt(),
             parseColor(text("background", "000000")), fromWord<CellShape>(text("cells")).value(),
             entry["glow"].toInt()},
            fromWord<Painting>(text("paint")),
            entry["cellPixels"].toInt(),
            text("pattern"),
            entry["density"].toDouble(),
            fromWord<Symmetry>(text("symmetry", "none")).value(),
            entry["side"].toInt(),
            entry["wraps"].toBool(),
            entry["lesson"].toBool(),
            entry["thumbnail"].toInt(100),
            entry["step"].toInt(1),
            entry["sows"].toBool()};
}

} // namespace

std::optional<Soup> Preset::soup(Point view, std::uint64_t seed) const
{
    if (!pattern.isEmpty())
        return {};
    const auto side = std::min<Coord>({soupSide, view.x, view.y});
    return Soup{side ? Rect::centered(side, side) : Rect::centered(view.x, view.y),
                density,
                seed,
                painting.value(),
                appearance.palette.value(),
                symmetry};
}

PatternFile Preset::open(Point view, std::uint64_t seed) const
{
    const QString whole = wraps ? QString("%1:T%2,%3").arg(rule).arg(view.x).arg(view.y) : rule;
    const std::optional<Soup> recipe = soup(view, seed);
    World world = recipe ? World{recipe->cells(), Rule::parse(whole).value()} : centeredWorld(pattern, whole);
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
