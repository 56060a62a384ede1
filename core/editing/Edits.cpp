#include "core/editing/Edits.h"
#include "core/model/pattern/PatternBuilder.h"

#include "core/editing/Shapes.h"
#include "core/model/PaletteSwap.h"
#include "core/model/ValueText.h"

namespace rainbow::edits {
namespace {

/// Lifts the cells in `area`, changes them, and puts them down again.
Edit ofPart(const QString &label, const Rect &area, const std::function<Pattern(const Pattern &)> &change)
{
    return {label, [area = orEverything(area), change](World &world) {
                const Pattern part = change(cropped(world.cells, area));
                requireFit(part.bounds(), world.rule);
                world.cells = overlaid(erased(world.cells, area), part);
                return QString();
            }};
}

Edit keepingColors(Edit edit)
{
    edit.kind = Edit::Kind::Repaint;
    edit.apply = [paint = edit.apply](World &world) {
        paint(world);
        if (world.inheritance != Inheritance::None)
            return QString();
        world.inheritance = Inheritance::Average;
        return Tr::tr("Inheritance is now Average, so that the colours stay.");
    };
    return edit;
}

void requireFillable(const Rect &area)
{
    constexpr Wide mostCells = 64'000'000;
    if (area.area() > mostCells)
        throw Failure(ErrorKind::Limit,
                      Tr::tr("the area is too large: the limit is %1 cells").arg(grouped(mostCells)));
}

/// The places that are joined to `start` and in its state.
Pattern regionAround(Point start, const Pattern &cells, const Rect &area, Cell value)
{
    requireFillable(area);
    const auto indexOf = [&](Point p) { return (p.y - area.y) * area.width + (p.x - area.x); };
    const unsigned state = stateOf(cells.at(start));
    std::vector<bool> isOpen(area.width * area.height, state == 0);
    cropped(cells, area).forEachRun([&](Point first, int length, Cell cell) {
        std::fill_n(isOpen.begin() + indexOf(first), length, stateOf(cell) == state);
    });
    const auto opensAt = [&](Point p) { return area.contains(p) && isOpen[indexOf(p)]; };
    PatternBuilder region;
    for (std::vector<Point> seeds{start}; !seeds.empty();) {
        Point p = seeds.back();
        seeds.pop_back();
        while (opensAt(p) && opensAt(p - Point{1, 0}))
            --p.x;
        const Point first = p;
        for (; opensAt(p); ++p.x) {
            isOpen[indexOf(p)] = false;
            for (const Point next : {p + Point{0, -1}, p + Point{0, 1}}) {
                if (opensAt(next) && (p == first || !opensAt(next - Point{1, 0})))
                    seeds.push_back(next);
            }
        }
        if (p != first)
            region.setRun(first, p.x - first.x, value);
    }
    return region.finish();
}

Pattern combined(const Pattern &world, const Pattern &piece, const Rect &frame, PasteMode mode)
{
    switch (mode) {
    case PasteMode::Copy:
        return overlaid(erased(world, frame), piece);
    case PasteMode::Xor: {
        std::vector<PlacedCell> alike = within(piece, world).toCells();
        std::erase_if(alike, [&](const PlacedCell &placed) {
            return stateOf(placed.cell) != stateOf(world.at(placed.position));
        });
        return without(overlaid(world, piece), Pattern::fromCells(alike));
    }
    case PasteMode::And:
        return without(world, without(cropped(world, frame), piece));
    case PasteMode::Or:
        break;
    }
    return overlaid(world, piece);
}

QString trimAndReport(World &world)
{
    const Population before = world.cells.population();
    world.cells = trimmedTo(world.rule, world.cells);
    const Population lost = before - world.cells.population();
    return lost ? Tr::tr("Cells cut off, since the grid or the rule has no room for them: %1. Undo brings "
                         "them back.")
                      .arg(grouped(lost))
                : QString();
}

} // namespace

Rect orEverything(const Rect &area)
{
    return area.isEmpty() ? Rect::everything() : area;
}

Edit ofCells(const QString &label, const std::function<Pattern(const Pattern &)> &change, quint64 stroke)
{
    return {label,
            [change](World &world) {
                world.cells = cropped(change(world.cells), world.rule.grid().rect());
                return QString();
            },
            Edit::Kind::InPlace, stroke};
}

Edit setRule(const Rule &rule)
{
    return {Tr::tr("Change Rule"), [rule](World &world) {
                const Population before = world.cells.population();
                world.cells = carriedOver(world.cells, world.rule, rule);
                const bool losesMarks = world.cells.population() < before;
                world.rule = rule;
                const QString trimmed = trimAndReport(world);
                return losesMarks && trimmed.isEmpty()
                           ? Tr::tr("Only the live cells were kept. Undo brings back the rest.")
                           : trimmed;
            }};
}

Edit setInheritance(Inheritance inheritance)
{
    return {Tr::tr("Change Inheritance"), [inheritance](World &world) {
                world.inheritance = inheritance;
                const bool losesColors = inheritance == Inheritance::None && !world.cells.isColorless();
                return losesColors ? Tr::tr("Plain Life has no colours. Undo brings them back.") : QString();
            }};
}

Edit restartFrom(const QString &label, const Soup &soup)
{
    return {label,
            [soup](World &world) {
                requireFit(soup.area, world.rule);
                world.cells = sownUnder(world.rule, soup.cells(), soup.seed);
                world.generation = 0;
                return QString();
            },
            Edit::Kind::NewStart};
}

Edit clearInside(const QString &label, const Rect &area)
{
    return ofCells(label, [area](const Pattern &cells) { return erased(cells, orEverything(area)); });
}

Edit clearOutside(const Rect &area)
{
    return ofCells(Tr::tr("Clear Outside"),
                   [area](const Pattern &cells) { return cropped(cells, orEverything(area)); });
}

Edit fill(const Soup &soup, int state)
{
    return ofPart(Tr::tr("Random Fill"), soup.area, [soup, state](const Pattern &) {
        return state == 1
                   ? soup.cells()
                   : mapped(soup.cells(), [state](Cell cell) { return makeCell(colorOf(cell), state); });
    });
}

Edit repaint(const Rect &area, Painting painting, const Palette &palette, std::uint64_t seed)
{
    return keepingColors(ofPart(Tr::tr("Repaint"), area, [=](const Pattern &cells) {
        return painted(cells, painting, palette, seed);
    }));
}

Edit swapPalette(const Palette &from, const Palette &to, std::optional<Painting> painting)
{
    Edit swap = ofCells(Tr::tr("Change Palette"), [=](const Pattern &cells) {
        if (painting && cells.uniformColor())
            return painted(cells, *painting, to, 1);
        return cells.isColorless() ? cells : withPaletteSwapped(cells, from, to);
    });
    swap.kind = Edit::Kind::Repaint;
    return painting ? keepingColors(swap) : swap;
}

Edit sow(const std::vector<Soup> &patches)
{
    return ofCells(Tr::tr("Sow"), [patches](Pattern cells) {
        for (const Soup &patch : patches) {
            const Pattern disc =
                Brush{static_cast<int>(patch.area.width)}.stroke({patch.area.center()}, plainCell);
            const Pattern soup = patch.cells();
            cells = overlaid(cells, within(soup, disc));
        }
        return cells;
    });
}

Edit traceDescendants(const Rect &area, Color color)
{
    return keepingColors(ofCells(Tr::tr("Trace Descendants"), [=](const Pattern &cells) {
        constexpr Color grey = 0x606060;
        return overlaid(recolored(erased(cells, area), grey), recolored(cropped(cells, area), color));
    }));
}

Edit invert(const Rect &area, Cell value)
{
    return ofPart(Tr::tr("Invert"), area, [=](const Pattern &cells) {
        requireFillable(area);
        PatternBuilder full;
        for (Coord y = area.y; y <= area.bottom(); ++y)
            full.setRun({area.x, y}, area.width, value);
        return without(full.finish(), cells);
    });
}

Edit floodFill(Point start, const Rect &area, Cell value)
{
    return ofCells(Tr::tr("Flood Fill"), [=](const Pattern &cells) {
        return overlaid(cells, regionAround(start, cells, area, value));
    });
}

Edit tile(const Rect &area, const Pattern &cells, const Rect &frame)
{
    return {Tr::tr("Tile"), [=](World &world) {
                requireFillable(area);
                // Each round doubles the copies.
                Pattern copies = cropped(translated(cells, area.topLeft() - frame.topLeft()), area);
                for (Coord width = frame.width; width < area.width; width *= 2)
                    copies = overlaid(copies, cropped(translated(copies, {width, 0}), area));
                for (Coord height = frame.height; height < area.height; height *= 2)
                    copies = overlaid(copies, cropped(translated(copies, {0, height}), area));
                world.cells = overlaid(erased(world.cells, area), copies);
                return trimAndReport(world);
            }};
}

Edit setGeneration(Generation generation)
{
    return {Tr::tr("Set Generation"),
            [generation](World &world) {
                if (!world.rule.stepsAlikeAfter(world.generation - generation))
                    throw Failure(
                        Tr::tr("under this rule, an even generation must stay even, and an odd one odd"));
                world.generation = generation;
                return QString();
            },
            Edit::Kind::NewStart};
}

Edit startHere()
{
    return {Tr::tr("Make This the Start"),
            [](World &) { return Tr::tr("Reset now comes back to this world."); }, Edit::Kind::NewStart};
}

Edit paste(const Pattern &cells, Point offset, PasteMode mode, const Rect &frame)
{
    return {Tr::tr("Paste"), [=](World &world) {
                const Pattern placed = translated(cells, offset);
                requireFit(placed.bounds(), world.rule);
                world.cells =
                    combined(world.cells, placed, movedBy(frame, offset).united(placed.bounds()), mode);
                return trimAndReport(world);
            }};
}

Rect movedBy(const Rect &area, Point by)
{
    const auto moved = [by](Point p) {
        return Point{clampCoord(Wide{p.x} + by.x), clampCoord(Wide{p.y} + by.y)};
    };
    return area.isEmpty() ? area : Rect::spanning(moved(area.topLeft()), moved(area.bottomRight()));
}

Edit move(const Rect &area, Point by)
{
    return ofPart(Tr::tr("Move"), area, [by](const Pattern &cells) { return translated(cells, by); });
}

Edit turn(const Rect &area, Turn how)
{
    const bool isFlip = how == Turn::FlipLeftRight || how == Turn::FlipTopBottom;
    return ofPart(isFlip ? Tr::tr("Flip") : Tr::tr("Rotate"), area, [=](const Pattern &cells) {
        return turned(cells, area.isEmpty() ? cells.bounds() : area, how);
    });
}

} // namespace rainbow::edits
