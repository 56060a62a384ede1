#include "core/formats/viewer/Snippet.h"

#include "core/choice/EngineChoice.h"
#include "core/formats/RunDecoder.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <QMap>
#include <QRegularExpression>

namespace rainbow {
namespace {

struct Transformation {
    bool swapsAxes = false; ///< Before the signs are applied.
    int signOfX = 1;
    int signOfY = 1;
};

const QMap<QString, Transformation> &transformations()
{
    static const QMap<QString, Transformation> all{
        {"IDENTITY", {false, 1, 1}}, {"FLIP", {false, -1, -1}}, {"FLIPX", {false, -1, 1}},
        {"FLIPY", {false, 1, -1}},   {"SWAPXY", {true, 1, 1}},  {"SWAPXYFLIP", {true, -1, -1}},
        {"RCW", {true, -1, 1}},      {"RCCW", {true, 1, -1}}};
    return all;
}

Pattern decodedSnippet(const QString &rle, const Rule &rule)
{
    Reading reading({}, rule, {}, nullptr);
    RunDecoder decoder(reading, {}, RunDecoder::Dialect::Rle);
    decoder.decode(viewOf(rle.toLatin1()));
    return decoder.finish();
}

Pattern everyPlaceIn(const Rect &area)
{
    constexpr Coord mostPlaces = 4'000'000;
    if (Wide{area.width} * area.height > mostPlaces)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("a paste fills too large an area: the limit is %1 cells").arg(grouped(mostPlaces)));
    PatternBuilder builder;
    for (Coord y = area.y; y <= area.bottom(); ++y)
        builder.setRun({area.x, y}, area.width);
    return builder.finish();
}

} // namespace

Snippet Snippet::fromRle(const QString &rle, const Rule &rule)
{
    static const QRegularExpression deadCells("[b.]");
    return {decodedSnippet(rle, rule), decodedSnippet(QString(rle).replace(deadCells, "o"), rule).bounds()};
}

bool Snippet::isTransformation(const QString &word)
{
    return transformations().contains(word);
}

std::optional<Snippet::Mode> Snippet::modeNamed(const QString &word)
{
    static const QMap<QString, Mode> names{
        {"ZERO", 0b0000}, {"AND", 0b0001},  {"X", copyMode}, {"COPY", copyMode}, {"Y", 0b0101},
        {"XOR", 0b0110},  {"OR", orMode},   {"NOR", 0b1000}, {"XNOR", 0b1001},   {"NOTY", 0b1010},
        {"NOTX", 0b1100}, {"NAND", 0b1110}, {"ONE", 0b1111}};
    if (names.contains(word))
        return names[word];
    bool isNumber = false;
    const Mode mode = word.toUInt(&isNumber, word.size() == 4 ? 2 : 10);
    return isNumber && mode <= 0b1111 ? std::optional(mode) : std::nullopt;
}

Snippet Snippet::transformed(const QString &how) const
{
    const Transformation wanted = transformations().value(how);
    const Rect origin{0, 0, 1, 1};
    Snippet result = *this;
    if (wanted.swapsAxes)
        result = {turned(cells, origin, Turn::Transpose), {frame.y, frame.x, frame.height, frame.width}};
    if (wanted.signOfX < 0) {
        result.cells = turned(result.cells, origin, Turn::FlipLeftRight);
        result.frame.x = -result.frame.right();
    }
    if (wanted.signOfY < 0) {
        result.cells = turned(result.cells, origin, Turn::FlipTopBottom);
        result.frame.y = -result.frame.bottom();
    }
    return result;
}

Snippet Snippet::movedBy(Point offset) const
{
    return {translated(cells, offset), frame.translated(offset)};
}

Snippet Snippet::after(Generation count, const Rule &rule, Task *task) const
{
    if (count == 0)
        return *this;
    constexpr Resources modest{1, std::size_t{256} << 20};
    const World alone{cells, orThrow(rule.withGrid({})), Inheritance::None};
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, alone, modest));
    orThrow(automaton->advance(count, [task](const Progress &) { return !task || !task->isCancelled(); }));
    Task::report(task, 0, 1);
    return {automaton->snapshot(), automaton->bounds()};
}

Pattern Snippet::pastedOn(const World &world, Mode mode) const
{
    if (mode == copyMode)
        return overlaid(erased(world.cells, frame), cells);
    // Under History, the other modes see only life and death, and leave marks as they are.
    const bool hasMarks = world.rule.law().countsOnlyOddStates();
    const Pattern present = cropped(world.cells, frame);
    const Pattern old =
        hasMarks ? mapped(present, [](Cell cell) { return stateOf(cell) % 2 ? cell : deadCell; }) : present;
    const Pattern pasted = hasMarks ? liveCellsOf(cells, world.rule) : cells;
    const Pattern onlyOld = without(old, pasted);
    const Pattern onlyPasted = without(pasted, old);
    Pattern result = without(world.cells, old);
    if (mode & 0b1000)
        result = overlaid(result, without(without(everyPlaceIn(frame), old), pasted));
    if (mode & 0b0100)
        result = overlaid(result, onlyOld);
    if (mode & 0b0010)
        result = overlaid(result, onlyPasted);
    if (mode & 0b0001)
        result = overlaid(result, hasMarks ? without(old, onlyOld) : without(pasted, onlyPasted));
    return result;
}

} // namespace rainbow
