#include "core/editing/Edits.h"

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
                world.cells = soup.cells();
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

Edit traceDescendants(const Rect &area, Color color)
{
    return keepingColors(ofCells(Tr::tr("Trace Descendants"), [=](const Pattern &cells) {
        constexpr Color grey = 0x606060;
        return overlaid(recolored(erased(cells, area), grey), recolored(cropped(cells, area), color));
    }));
}

Edit paste(const Pattern &cells, Point offset)
{
    return {Tr::tr("Paste"), [=](World &world) {
                const Pattern placed = translated(cells, offset);
                requireFit(placed.bounds(), world.rule);
                world.cells = overlaid(world.cells, placed);
                return trimAndReport(world);
            }};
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
