#include "core/engines/rows/RowTileAutomaton.h"

namespace rainbow {
namespace {

/// No law that steps rows has a longer period in time, but for the one-dimensional ones.
constexpr int stepsBeforeSleep = 2;

/// With room for a snapshot, so that a world at the limit can still be saved.
std::size_t bytesOfRowTile(bool isColored)
{
    return sizeof(RowTile) + blockArea * sizeof(Color) * (isColored ? 3 : 1);
}

} // namespace

RowTileAutomaton::RowTileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources), m_stepper(rule.sharedLaw(), inheritance),
      m_packed(PackedBlocks::of(rule)), m_tiles(rule, false), m_team(this->resources().threads),
      m_padded(m_team.threadCount())
{
}

bool RowTileAutomaton::fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit)
{
    const Rect grid = rule.grid().rect();
    const Population most = limit / bytesOfRowTile(isColored);
    const auto tilesAlong = [](Coord length) { return static_cast<Population>(length) / blockSide + 2; };
    if (rule.law().fillsEmptySpace() &&
        tilesAlong(grid.width) * (rule.law().rowWritten(rule.grid(), 0) ? 3 : tilesAlong(grid.height)) > most)
        return false;
    // A block that stands alone brings two rings of tiles with it.
    const Rect box = cells.bounds();
    return std::min(25 * cells.blockCount(), (tilesAlong(box.width) + 4) * (tilesAlong(box.height) + 4)) <=
           most;
}

Cell RowTileAutomaton::cellAt(const RowTile::Plane &plane, int index) const
{
    return makeCell(m_constantColor ? *m_constantColor : plane.colors[index], plane.states[index]);
}

NodePtr RowTileAutomaton::blockOf(const RowTile &tile) const
{
    if (isPacked())
        return gatherBlock(tile.bitsNow(), [cell = makeCell(*m_constantColor)](int, int) { return cell; });
    Rows rows{};
    for (std::size_t y = 0; y < rows.size(); ++y)
        rows[y] = nonZeroBytes(&tile.now().states[y * blockSide]);
    return gatherBlock(rows, [&](int x, int y) { return cellAt(tile.now(), y * blockSide + x); });
}

Pattern RowTileAutomaton::snapshot() const
{
    std::vector<RowTile *> tiles;
    tiles.reserve(m_tiles.all().size());
    for (const auto &entry : m_tiles.all())
        tiles.push_back(entry.second.get());
    std::vector<PlacedBlock> blocks(tiles.size());
    m_team.run(tiles.size(), 16, [&](std::size_t first, std::size_t end, int) {
        for (std::size_t i = first; i < end; ++i) {
            RowTile &tile = *tiles[i];
            if (!tile.block)
                tile.block = blockOf(tile);
            blocks[i] = {tile.corner, *tile.block};
        }
    });
    return Pattern::fromBlocks(std::move(blocks));
}

void RowTileAutomaton::replaceCells(const Pattern &cells, Generation)
{
    const std::optional<Color> color = constantColor(cells);
    if (!fits(cells, rule(), !color, resources().memoryBytes))
        throwMemoryLimit();
    const std::vector<PlacedBlock> blocks = cells.blocks();
    m_constantColor = color;
    m_awake.clear();
    m_tiles = RowTiles(rule(), !color);
    m_tilesUntilTidy = 0;
    const bool writesOneRow = rule().law().rowWritten(rule().grid(), 0).has_value();
    for (const PlacedBlock &block : blocks) {
        RowTile &tile = m_tiles.obtain(block.corner);
        RowTile::Plane &plane = tile.planes[tile.current];
        asBlock(block.node).forEachCell([&](int x, int y, Cell cell) {
            if (isPacked())
                tile.bits[tile.current][y] |= Row{1} << x;
            else
                plane.states[y * blockSide + x] = stateOf(cell);
            if (!color)
                plane.colors[y * blockSide + x] = colorOf(cell);
        });
        tile.block = block.node;
        if (!writesOneRow)
            wakeAround(tile);
    }
    if (rule().law().fillsEmptySpace() && !writesOneRow)
        wakeAll(rule().grid().rect());
}

void RowTileAutomaton::wakeAround(RowTile &tile)
{
    m_tiles.link(tile);
    for (RowTile *other : tile.near) {
        if (std::exchange(other->wakefulSteps, stepsBeforeSleep) == 0)
            m_awake.push_back(other);
    }
}

void RowTileAutomaton::wakeAll(const Rect &area)
{
    for (Point corner = blockCorner(area.topLeft()); corner.y <= area.bottom(); corner.y += blockSide) {
        for (corner.x = blockCorner(area.topLeft()).x; corner.x <= area.right(); corner.x += blockSide) {
            if (RowTile &tile = m_tiles.obtain(corner);
                std::exchange(tile.wakefulSteps, stepsBeforeSleep) == 0)
                m_awake.push_back(&tile);
        }
    }
}

/// Wakes only the tiles in which that row has cells, or can come to have any.
void RowTileAutomaton::wakeRow(Coord row)
{
    for (RowTile *tile : std::exchange(m_awake, {}))
        tile->wakefulSteps = 0;
    const Rect line =
        rule().grid().rect().intersected({Rect::everything().x, row, Rect::everything().width, 1});
    if (rule().law().fillsEmptySpace()) {
        wakeAll(line);
        return;
    }
    const Coord above = rule().cellSeenAt({0, row - 1}).value_or(Point{0, row}).y;
    std::vector<Point> used;
    for (const auto &[corner, tile] : m_tiles.all()) {
        for (const Coord y : {above - corner.y, row - corner.y}) {
            if (y >= 0 && y < blockSide && nonZeroBytes(&tile->now().states[y * blockSide]))
                used.push_back({corner.x, blockCorner({0, row}).y});
        }
    }
    for (const Point corner : used) {
        RowTile &tile = m_tiles.obtain(corner);
        m_tiles.link(tile);
        for (const RowTile *other : tile.near)
            wakeAll(line.intersected({other->corner.x, other->corner.y, blockSide, blockSide}));
    }
}

void RowTileAutomaton::stepTile(RowTile &tile, std::optional<Coord> onlyRow, Padded &padded) const
{
    const int stride = m_tiles.stride();
    padded.states.resize(static_cast<std::size_t>(stride) * stride);
    padded.colors.resize(m_constantColor ? 0 : padded.states.size());
    m_tiles.gather(tile, padded.states.data(), m_constantColor ? nullptr : padded.colors.data());

    RowTile::Plane &next = tile.next();
    if (onlyRow)
        next = tile.now();
    const Coord top = onlyRow ? *onlyRow - tile.corner.y : 0;
    const Coord reach = rule().law().reach();
    const Coord first = (top + reach) * stride + reach;
    const StateRows rows{&padded.states[first], stride, onlyRow ? 1 : blockSide,
                         rule().placeOf(tile.corner + Point{0, top}), generation()};
    m_stepper.step({rows, m_constantColor ? nullptr : &padded.colors[first]}, &next.states[top * blockSide],
                   m_constantColor ? nullptr : &next.colors[top * blockSide]);
    if (!tile.seams.empty())
        clearOutsideGrid(tile);
    tile.hasChanged = next.states != tile.now().states || next.colors != tile.now().colors;
    if (tile.hasChanged && isExposing())
        noteBirths(tile);
}

void RowTileAutomaton::stepPacked(RowTile &tile) const
{
    Rows &next = tile.bits[tile.current ^ 1];
    next = m_packed->stepped(tile, generation());
    if (!tile.seams.empty())
        std::ranges::transform(next, blockMask(tile.corner, rule().grid().rect()), next.begin(),
                               std::bit_and());
    tile.hasChanged = next != tile.bitsNow();
    if (tile.hasChanged && isExposing()) {
        for (int y = 0; y < blockSide; ++y)
            tile.born.set(y, next[y], makeCell(*m_constantColor));
    }
}

void RowTileAutomaton::clearOutsideGrid(RowTile &tile) const
{
    const Rows inside = blockMask(tile.corner, rule().grid().rect());
    RowTile::Plane &next = tile.next();
    for (int y = 0; y < blockSide; ++y) {
        forEachBit(~inside[y], [&](int x) {
            next.states[y * blockSide + x] = 0;
            if (!m_constantColor)
                next.colors[y * blockSide + x] = black;
        });
    }
}

void RowTileAutomaton::noteBirths(RowTile &tile) const
{
    const RowTile::Plane &next = tile.next();
    const StateSet &live = rule().law().live;
    for (int y = 0; y < blockSide; ++y) {
        const std::uint8_t *states = &next.states[std::size_t{blockSide} * y];
        forEachBit(nonZeroBytes(states), [&](int x) {
            if (live[states[x]])
                tile.born.set(y, Row{1} << x, makeCell(colorOf(cellAt(next, y * blockSide + x))));
        });
    }
}

std::vector<PlacedBlock> RowTileAutomaton::takeBirths()
{
    std::vector<PlacedBlock> blocks;
    blocks.reserve(m_tiles.all().size());
    for (const auto &[corner, tile] : m_tiles.all())
        blocks.push_back({corner, std::exchange(tile->born, {}).finish()});
    return blocks;
}

void RowTileAutomaton::step(std::optional<Coord> onlyRow)
{
    for (RowTile *tile : m_awake)
        m_tiles.link(*tile);
    m_team.run(m_awake.size(), 8, [&](std::size_t first, std::size_t end, int thread) {
        for (std::size_t i = first; i < end; ++i) {
            if (isPacked())
                stepPacked(*m_awake[i]);
            else
                stepTile(*m_awake[i], onlyRow, m_padded[thread]);
        }
    });
    std::vector<RowTile *> changed;
    std::ranges::copy_if(m_awake, std::back_inserter(changed), &RowTile::hasChanged);
    // Those that stay awake keep their order, and so their thread and its cache.
    std::erase_if(m_awake, [](RowTile *tile) { return --tile->wakefulSteps == 0; });
    for (RowTile *tile : changed) {
        tile->current ^= 1;
        tile->block.reset();
        wakeAround(*tile);
    }
}

void RowTileAutomaton::runTo(Generation target, const Monitor &monitor)
{
    const auto bytes = [this] { return m_tiles.all().size() * bytesOfRowTile(!m_constantColor); };
    while (generation() < target) {
        if (m_tiles.all().size() >= m_tilesUntilTidy || bytes() > resources().memoryBytes) {
            collectBirths();
            m_tiles.tidy();
            requireMemory(bytes());
            m_tilesUntilTidy = 3 * m_tiles.all().size() + 64;
        }
        requireRoomAround(m_tiles.extent(), Coord{3} * blockSide);
        const std::optional<Coord> onlyRow = rule().law().rowWritten(rule().grid(), generation());
        if (onlyRow)
            wakeRow(*onlyRow);
        else if (m_awake.empty())
            break;
        step(onlyRow);
        setGeneration(generation() + 1);
        if (!monitor({generation()}))
            return;
    }
    setGeneration(target);
}

} // namespace rainbow
