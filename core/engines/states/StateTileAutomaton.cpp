#include "core/engines/states/StateTileAutomaton.h"

namespace rainbow {
namespace {

/// With room for a snapshot, so that a world at the limit can still be saved.
std::size_t bytesOfStateTile(bool isColored)
{
    return std::size_t{blockArea} * (isColored ? 9 : 5);
}

} // namespace

StateTileAutomaton::StateTileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources), m_stepper(rule.sharedLaw(), inheritance),
      m_team(this->resources().threads)
{
}

bool StateTileAutomaton::fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit)
{
    const Population tiles = rule.law().fillsEmptySpace()
                                 ? rule.grid().rect().grown(blockSide).area() / blockArea
                                 : cells.blockCount();
    return tiles <= limit / bytesOfStateTile(isColored);
}

Cell StateTileAutomaton::cellAt(const Tile &tile, int x, int y) const
{
    const unsigned state = tile.states[indexOf(x, y)];
    return state ? makeCell(m_constantColor ? *m_constantColor : tile.colors[indexOf(x, y)], state)
                 : deadCell;
}

const NodePtr &StateTileAutomaton::blockOf(Tile &tile) const
{
    if (!tile.block) {
        Rows rows = blockMask(tile.corner, rule().grid().rect());
        for (int y = 0; y < blockSide; ++y) {
            Row used = 0;
            for (int x = 0; x < blockSide; ++x)
                used |= Row{tile.states[indexOf(x, y)] != 0} << x;
            rows[y] &= used;
        }
        tile.block = gatherBlock(rows, [&](int x, int y) { return cellAt(tile, x, y); });
    }
    return *tile.block;
}

Pattern StateTileAutomaton::snapshot() const
{
    std::vector<Tile *> tiles;
    tiles.reserve(m_tiles.size());
    for (const auto &entry : m_tiles)
        tiles.push_back(entry.second.get());
    std::vector<PlacedBlock> blocks(tiles.size());
    m_team.run(tiles.size(), 16, [&](std::size_t first, std::size_t end, int) {
        for (std::size_t i = first; i < end; ++i)
            blocks[i] = {tiles[i]->corner, blockOf(*tiles[i])};
    });
    return Pattern::fromBlocks(std::move(blocks));
}

StateTileAutomaton::Tile &StateTileAutomaton::obtain(Point corner)
{
    if (const auto found = m_tiles.find(corner); found != m_tiles.end())
        return *found->second;
    const Rect square{corner.x, corner.y, blockSide, blockSide};
    const Rect area = rule().grid().rect();
    auto tile = std::make_unique<Tile>();
    tile->corner = corner;
    tile->isOnRim = std::min(area.width, area.height) <= 2 || !area.grown(-1).contains(square);
    tile->colors.resize(m_constantColor ? 0 : tile->states.size());
    tile->around[4] = tile.get();
    m_extent = m_extent.united(square.intersected(Rect::everything()));
    return *m_tiles.emplace(corner, std::move(tile)).first->second;
}

void StateTileAutomaton::queue(Tile &tile)
{
    if (!std::exchange(tile.isQueued, true))
        m_queue.push_back(&tile);
}

/// The place may be in the margin.
void StateTileAutomaton::write(Tile &tile, int x, int y, Cell cell)
{
    tile.states[indexOf(x, y)] = stateOf(cell);
    if (!m_constantColor)
        tile.colors[indexOf(x, y)] = colorOf(cell);
    const int left = std::max(x - 1, 0);
    const Row columns = bitRange(left, std::min(x + 1, blockSide - 1) - left + 1);
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, blockSide - 1); ++row)
        tile.marked[row] |= columns;
    queue(tile);
}

void StateTileAutomaton::writeWithMargins(Tile &tile, int x, int y, Cell cell)
{
    const auto sideOf = [](int at) { return (at == blockSide - 1 ? 1 : 0) - (at == 0 ? 1 : 0); };
    for (int dy = std::min(sideOf(y), 0); dy <= std::max(sideOf(y), 0); ++dy) {
        for (int dx = std::min(sideOf(x), 0); dx <= std::max(sideOf(x), 0); ++dx) {
            Tile *&other = tile.around[4 + 3 * dy + dx];
            if (!other)
                other = &obtain(tile.corner + Point{Coord{dx} * blockSide, Coord{dy} * blockSide});
            write(*other, x - dx * blockSide, y - dy * blockSide, cell);
        }
    }
}

/// Writes a cell wherever it is seen.
void StateTileAutomaton::publish(Tile &tile, int x, int y, Cell cell)
{
    writeWithMargins(tile, x, y, cell);
    if (!tile.isOnRim || !rule().grid().hasSeams())
        return;
    const Grid &grid = rule().grid();
    const Rect area = grid.rect();
    const Point position = tile.corner + Point{x, y};
    if (position.x != area.x && position.x != area.right() && position.y != area.y &&
        position.y != area.bottom())
        return;
    const auto [known, isNew] = tile.images.try_emplace(y * blockSide + x);
    if (isNew)
        known->second = grid.imagesOf(position);
    for (const Point image : known->second) {
        const Point within = image - blockCorner(image);
        writeWithMargins(obtain(blockCorner(image)), static_cast<int>(within.x), static_cast<int>(within.y),
                         cell);
    }
}

void StateTileAutomaton::loadTile(Tile &tile, const NodePtr &block)
{
    const NodePtr old = blockOf(tile);
    if (old == block)
        return;
    for (int y = 0; y < blockSide && old; ++y)
        forEachBit(asBlock(old).rows[y] & ~(block ? asBlock(block).rows[y] : 0),
                   [&](int x) { publish(tile, x, y, deadCell); });
    if (block) {
        asBlock(block).forEachCell([&](int x, int y, Cell cell) {
            if (cell != cellAt(tile, x, y))
                publish(tile, x, y, cell);
        });
    }
    tile.block = block;
}

void StateTileAutomaton::wakeEmptySpace()
{
    const Rect area = rule().grid().rect();
    for (Point corner = blockCorner(area.topLeft()); corner.y <= area.bottom(); corner.y += blockSide) {
        for (corner.x = blockCorner(area.topLeft()).x; corner.x <= area.right(); corner.x += blockSide) {
            Tile &tile = obtain(corner);
            tile.marked.fill(~Row{0});
            queue(tile);
        }
    }
}

void StateTileAutomaton::replaceCells(const Pattern &cells, Generation)
{
    const std::optional<Color> color = constantColor(cells);
    if (!fits(cells, rule(), !color, resources().memoryBytes))
        throwMemoryLimit();
    std::unordered_map<Point, NodePtr, PointHash> wanted;
    for (const PlacedBlock &block : cells.blocks())
        wanted.emplace(block.corner, block.node);
    if (std::exchange(m_constantColor, color) != color) {
        m_queue.clear();
        m_tiles.clear();
    }
    for (const auto &entry : m_tiles)
        wanted.try_emplace(entry.first);
    for (const auto &[corner, block] : wanted)
        loadTile(obtain(corner), block);
    if (rule().law().fillsEmptySpace())
        wakeEmptySpace();
    m_tilesUntilTidy = 0;
}

void StateTileAutomaton::stepTile(Tile &tile) const
{
    const Rect area = tile.isOnRim ? rule().grid().rect() : Rect{};
    Rows inner{}; // What no other tile shows.
    if (tile.isOnRim) {
        std::ranges::transform(tile.marked, blockMask(tile.corner, area), tile.marked.begin(),
                               std::bit_and());
        if (std::min(area.width, area.height) > 2)
            inner = blockMask(tile.corner, area.grown(-1));
    }
    m_stepper.step(
        {&tile.states[indexOf(0, 0)], m_constantColor ? nullptr : &tile.colors[indexOf(0, 0)], stride},
        tile.marked);
    Row anyChange = 0;
    for (int y = 0; y < blockSide; ++y) {
        const Row middle = y == 0 || y == blockSide - 1 ? 0 : bitRange(1, blockSide - 2);
        anyChange |= tile.marked[y];
        forEachBit(tile.marked[y] & ~(tile.isOnRim ? middle & inner[y] : middle),
                   [&](int x) { tile.news.push_back(y * blockSide + x); });
    }
    tile.isQueued = anyChange != 0;
    if (anyChange) {
        if (isExposing())
            noteBirths(tile);
        tile.block.reset();
        m_stepper.spread(tile.marked);
    }
}

/// The tile's marked cells are those that have just changed.
void StateTileAutomaton::noteBirths(Tile &tile) const
{
    const StateSet &live = rule().law().live;
    for (int y = 0; y < blockSide; ++y) {
        const std::uint8_t *states = &tile.states[indexOf(0, y)];
        Row born = 0;
        forEachBit(tile.marked[y], [&](int x) { born |= Row{live[states[x]]} << x; });
        if (m_constantColor)
            tile.born.set(y, born, makeCell(*m_constantColor));
        else
            forEachBit(born,
                       [&](int x) { tile.born.set(y, Row{1} << x, makeCell(tile.colors[indexOf(x, y)])); });
    }
}

std::vector<PlacedBlock> StateTileAutomaton::takeBirths()
{
    std::vector<PlacedBlock> blocks;
    blocks.reserve(m_tiles.size());
    for (const auto &[corner, tile] : m_tiles)
        blocks.push_back({corner, std::exchange(tile->born, {}).finish()});
    return blocks;
}

void StateTileAutomaton::dropEmptyTiles()
{
    std::erase_if(m_tiles, [](const auto &entry) {
        return !entry.second->isQueued && entry.second->states == decltype(Tile::states){};
    });
    m_extent = {};
    for (const auto &[corner, tile] : m_tiles) {
        tile->around = {};
        tile->around[4] = tile.get();
        m_extent =
            m_extent.united(Rect{corner.x, corner.y, blockSide, blockSide}.intersected(Rect::everything()));
    }
    m_tilesUntilTidy = 2 * m_tiles.size() + 64;
}

void StateTileAutomaton::runTo(Generation target, const Monitor &monitor)
{
    const auto bytes = [this] { return m_tiles.size() * bytesOfStateTile(!m_constantColor); };
    std::vector<Tile *> stepped;
    while (generation() < target && !m_queue.empty()) {
        if (m_tiles.size() >= m_tilesUntilTidy || bytes() > resources().memoryBytes) {
            collectBirths();
            dropEmptyTiles();
            requireMemory(bytes());
        }
        requireRoomAround(m_extent, 1);
        stepped.swap(m_queue);
        m_team.run(stepped.size(), 4, [&](std::size_t first, std::size_t end, int) {
            for (std::size_t i = first; i < end; ++i)
                stepTile(*stepped[i]);
        });
        m_queue.clear();
        std::ranges::copy_if(stepped, std::back_inserter(m_queue), &Tile::isQueued);
        for (Tile *tile : stepped) {
            for (const int place : tile->news)
                publish(*tile, place % blockSide, place / blockSide,
                        cellAt(*tile, place % blockSide, place / blockSide));
            tile->news.clear();
        }
        setGeneration(generation() + 1);
        if (!monitor({generation()}))
            return;
    }
    setGeneration(target);
}

} // namespace rainbow
