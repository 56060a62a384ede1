#include "core/base/Hash.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

/// Reads x0, y0, axx, axy, ayx and ayy from `first` on.
CellArray transformed(CellArray array, const Call &call, int first)
{
    const std::array<Wide, 6> m{call.integer(first, 0),     call.integer(first + 1, 0),
                                call.integer(first + 2, 1), call.integer(first + 3, 0),
                                call.integer(first + 4, 0), call.integer(first + 5, 1)};
    for (PlacedCell &placed : array.cells) {
        const Wide x = m[0] + placed.position.x * m[2] + placed.position.y * m[3];
        const Wide y = m[1] + placed.position.x * m[4] + placed.position.y * m[5];
        if (!isCoord(x) || !isCoord(y))
            throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
        placed.position = {static_cast<Coord>(x), static_cast<Coord>(y)};
    }
    return array;
}

CellArray parsePicture(const QByteArray &text)
{
    CellArray array;
    Point next;
    for (const char symbol : text) {
        if (symbol == '*')
            array.cells.push_back({next});
        if (symbol == '*' || symbol == '.')
            ++next.x;
        else if (symbol == '\n' && next.x > 0)
            next = {0, next.y + 1};
    }
    return array;
}

bool isStateLetter(char symbol)
{
    return symbol >= 'A' && symbol <= 'X';
}

bool isStatePrefix(char symbol)
{
    return symbol >= 'p' && symbol <= 'y';
}

/// Reads one cell's letters, and leaves `place` on the last. Nothing if they are not a cell's.
std::optional<unsigned> stateSpelledAt(const QByteArray &text, qsizetype &place)
{
    const char symbol = text[place];
    if (symbol == 'b' || symbol == '.')
        return 0;
    if (isStateLetter(symbol))
        return symbol - 'A' + 1;
    if (isStatePrefix(symbol) && place + 1 < text.size() && isStateLetter(text[place + 1])) {
        ++place;
        return std::min(24 * (symbol - 'p' + 1) + text[place] - 'A' + 1, 255);
    }
    if (symbol == 'o' || isStatePrefix(symbol))
        return 1;
    return {};
}

/// More lenient than the reader of files, as Golly's is: whatever is not a run is passed over.
CellArray parseRuns(const QByteArray &whole, std::size_t mostCells)
{
    const QByteArray text = whole.left(whole.contains('!') ? whole.indexOf('!') : whole.size());
    CellArray array{{}, std::ranges::any_of(text, [](char symbol) {
                        return symbol == '.' || isStateLetter(symbol) || isStatePrefix(symbol);
                    })};
    Point next;
    Coord count = 0;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const char symbol = text[place];
        if (symbol >= '0' && symbol <= '9') {
            count = std::min<Coord>(10 * count + (symbol - '0'), Grid::maxSide);
            continue;
        }
        const std::optional<unsigned> state = stateSpelledAt(text, place);
        if (!state && symbol != '$')
            continue;
        const Coord run = std::max<Coord>(std::exchange(count, 0), 1);
        if (!state) {
            next = {0, next.y + run};
            continue;
        }
        if (*state && array.cells.size() + run > mostCells)
            throw Failure(ErrorKind::Limit, Tr::tr("there are too many cells for a cell array"));
        for (Coord i = 0; *state && i < run; ++i)
            array.cells.push_back({{next.x + i, next.y}, makeCell(white, *state)});
        next.x += run;
    }
    return array;
}

void parse(Session &session, Call &call)
{
    const QByteArray text = call.bytes(1);
    call.give(transformed(text.contains('*')
                              ? parsePicture(text)
                              : parseRuns(text, session.resources.memoryBytes / (3 * sizeof(PlacedCell))),
                          call, 2));
}

void joinCells(Session &, Call &call)
{
    CellArray joined = call.cells(1);
    const CellArray more = call.cells(2);
    joined.hasColors = (joined.hasColors && !joined.cells.empty()) || (more.hasColors && !more.cells.empty());
    joined.hasStates = joined.hasStates || more.hasStates;
    joined.cells.insert(joined.cells.end(), more.cells.begin(), more.cells.end());
    call.give(std::move(joined));
}

void evolve(Session &session, Call &call)
{
    const CellArray array = call.cells(1);
    const World &world = session.layer().about().file.world;
    Layer scratch(
        {0, {{array.toPattern(), world.rule, array.hasColors ? world.inheritance : Inheritance::None}}},
        session.resources);
    scratch.advance(call.between(2, 0, maxGeneration),
                    [&](const Progress &) { return !session.isStopping(); });
    if (session.isStopping())
        session.stop();
    CellArray evolved =
        CellArray::of(scratch.world().cells, world.rule.states(), session.resources.memoryBytes);
    evolved.hasColors = array.hasColors;
    call.give(std::move(evolved));
}

enum class PutMode { Or, Copy, Xor, And, Not };

unsigned stateAfterPut(PutMode mode, unsigned old, unsigned given, unsigned states)
{
    switch (mode) {
    case PutMode::Or:
        return given ? given : old;
    case PutMode::Copy:
        return given;
    case PutMode::Xor:
        return (old ^ given) < states ? old ^ given : old;
    case PutMode::And:
        return old == given ? old : 0;
    case PutMode::Not:
        break;
    }
    return states - 1 - given;
}

void putCells(Session &session, Call &call)
{
    const CellArray array = transformed(call.cells(1), call, 2);
    const auto mode =
        static_cast<PutMode>(call.has(8) ? call.choice(8, {"or", "copy", "xor", "and", "not"}) : 0);
    Layer &layer = session.layer();
    session.noteChange();
    for (const PlacedCell &placed : array.cells) {
        const Cell old = layer.at(placed.position);
        const unsigned state =
            stateAfterPut(mode, stateOf(old), stateOf(placed.cell),
                          mode == PutMode::Not && !array.hasStates ? 2 : layer.rule().states());
        const bool bringsColor = array.hasColors && placed.cell && mode != PutMode::And;
        const Color own = old ? colorOf(old) : session.pen;
        layer.set(placed.position,
                  state ? makeCell(bringsColor ? colorOf(placed.cell) : own, state) : deadCell);
        if (session.isStopping())
            session.stop();
    }
}

void setCell(Session &session, Call &call)
{
    const Point position = call.point(1);
    const auto state = static_cast<unsigned>(call.between(3, 0, 255));
    const Cell old = session.layer().at(position);
    if (state == stateOf(old))
        return;
    session.layer().set(position, state ? makeCell(old ? colorOf(old) : session.pen, state) : deadCell);
    session.noteChange();
}

Pattern cellsIn(Session &session, const Rect &area)
{
    session.layer().requireInside(area);
    return area.isEmpty() ? Pattern() : cropped(session.layer().world().cells, area);
}

void hashCells(Session &session, Call &call)
{
    const Rect area = call.rect(1);
    std::uint64_t hash = 0;
    cellsIn(session, area).forEachRun([&](Point start, int length, Cell cell) {
        const std::uint64_t row = mix(mix(stateOf(cell)) + (start.y - area.y));
        for (int i = 0; i < length; ++i)
            hash += mix(row + (start.x - area.x + i));
    });
    call.giveNumber(static_cast<std::int32_t>(hash));
}

} // namespace

Functions cellFunctions()
{
    return {
        {"parse", parse},
        {"join", joinCells},
        {"evolve", evolve},
        {"putcells", putCells},
        {"setcell", setCell},
        {"hash", hashCells},
        {"transform", [](Session &, Call &call) { call.give(transformed(call.cells(1), call, 2)); }},
        {"getcell",
         [](Session &session, Call &call) { call.giveNumber(stateOf(session.layer().at(call.point(1)))); }},
        {"getcells",
         [](Session &session, Call &call) {
             call.give(CellArray::of(cellsIn(session, call.rect(1)), session.layer().rule().states(),
                                     session.resources.memoryBytes));
         }},
        {"getrect",
         [](Session &session, Call &call) { call.giveRect(session.layer().world().cells.bounds()); }},
    };
}

} // namespace rainbow::script
