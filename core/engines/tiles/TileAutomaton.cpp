#include "core/engines/tiles/TileAutomaton.h"

#include "core/engines/tiles/HistoryPlanes.h"
#include "core/model/pattern/BlockSampler.h"
#include "core/model/rule/MarkedLaw.h"

namespace rainbow {
namespace {

constexpr std::size_t tilesPerShare = 16;

bool isHistory(const Law &law)
{
    return law.marking() == Marking::History;
}

int planesFor(const Rule &rule)
{
    return isHistory(rule.law()) ? int{HistoryPlaneCount}
                                 : std::bit_width(static_cast<unsigned>(rule.states() - 2));
}

Population bytesFor(Population tiles, const Rule &rule, bool isColored)
{
    // With room for a snapshot, so that a world at the limit can still be saved.
    const std::size_t values = isColored || rule.states() > 2 ? sizeof(Tile::Colors) / 2 : 0;
    return tiles * (sizeof(Tile) + 2 * sizeof(Block) + values + planesFor(rule) * sizeof(Rows) +
                    (isColored ? sizeof(Tile::Colors) : 0));
}

} // namespace

TileAutomaton::TileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources),
      m_circuits(Circuit::compile(*rule.law().bitTable(0), *rule.law().bitTable(1))),
      m_map(rule.grid(), planesFor(rule)), m_team(this->resources().threads), m_news(m_team.threadCount()),
      m_keepsHistory(isHistory(rule.law()))
{
}

bool TileAutomaton::runs(const Law &law)
{
    return isHistory(law) || (law.fades() && law.isLocal() && !law.fillsEmptySpace());
}

bool TileAutomaton::fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit)
{
    const Population mostTiles = limit / bytesFor(1, rule, isColored);
    if (cells.blockCount() > mostTiles || 9 * cells.blockCount() <= mostTiles)
        return cells.blockCount() <= mostTiles;
    // Each block wakes the eight tiles around it.
    std::vector<Point> corners;
    for (const PlacedBlock &block : cells.blocks()) {
        for (int direction = 0; direction < 9; ++direction)
            corners.push_back(block.corner + Point{offsetOfBit(direction).x * blockSide,
                                                   offsetOfBit(direction).y * blockSide});
    }
    std::sort(corners.begin(), corners.end());
    return static_cast<Population>(std::unique(corners.begin(), corners.end()) - corners.begin()) <=
           mostTiles;
}

void TileAutomaton::replaceCells(const Pattern &cells, Generation generation)
{
    const std::optional<Color> color = constantColor(cells);
    if (!fits(cells, rule(), !color, resources().memoryBytes))
        throwMemoryLimit();
    const std::vector<PlacedBlock> blocks = cells.blocks();
    const Pattern boundary = m_keepsHistory ? boundaryOf(cells) : Pattern();
    if (color != m_constantColor || boundary != m_boundary ||
        !rule().stepsAlikeAfter(generation - this->generation())) {
        const Pattern beside = cellsBeside(boundary, rule());
        m_map.clear(!color);
        for (const PlacedBlock &block : beside.blocks())
            m_map.obtain(block.corner).planes[ByBoundary] = asBlock(block.node).rows;
        m_boundary = boundary;
    }
    m_constantColor = color;

    // An edit leaves most blocks as the last snapshot made them, and their tiles can sleep on.
    std::vector<NodePtr> wanted;
    for (const PlacedBlock &block : blocks) {
        const std::size_t index = m_map.obtain(block.corner).index();
        wanted.resize(m_map.tiles().size());
        wanted[index] = block.node;
    }
    wanted.resize(m_map.tiles().size());
    std::vector<Tile *> edited;
    for (std::size_t i = 1; i < wanted.size(); ++i) {
        Tile &tile = *m_map.tiles()[i];
        if (wanted[i] ? !tile.isSummarized[m_phase] || tile.summaries[m_phase].block != wanted[i]
                      : summaryOf(tile).population > 0)
            edited.push_back(&tile);
    }
    m_team.run(edited.size(), tilesPerShare, [&](std::size_t first, std::size_t end, int) {
        for (std::size_t i = first; i < end; ++i)
            loadTile(*edited[i], wanted[edited[i]->index()]);
    });
    for (Tile *tile : edited) {
        m_map.wake(*tile, allDirections);
        copyAcrossSeams(*tile, true);
    }
    m_stepsUntilTidy = 0;
}

void TileAutomaton::loadTile(Tile &tile, const NodePtr &block)
{
    Rows &live = tile.live[m_phase];
    for (int y = 0; y < blockSide; ++y)
        live[y] = (tile.inside ? live[y] & ~(*tile.inside)[y] : 0) | (block ? asBlock(block).rows[y] : 0);
    std::fill_n(tile.planes.begin(), m_keepsHistory ? std::size_t{ByBoundary} : tile.planes.size(), Rows{});
    tile.editedSteps = 2;
    tile.isSummarized = {};
    if (!block)
        return;
    if (!m_constantColor)
        asBlock(block).forEachCell([&colors = tile.colors()](int x, int y, Cell cell) {
            colors[y * blockSide + x] = colorOf(cell);
        });
    if (m_keepsHistory) {
        loadHistory(tile, m_phase, asBlock(block));
    } else if (block->highestState > 1) {
        asBlock(block).forEachCell([&](int x, int y, Cell cell) {
            live[y] &= ~(Row{stateOf(cell) > 1} << x);
            forEachBit(stateOf(cell) - 1, [&](int bit) { tile.planes[bit][y] |= Row{1} << x; });
        });
    }
    tile.summaries[m_phase] = {static_cast<int>(block->population), block->bounds.translated(tile.corner),
                               block};
    tile.isSummarized[m_phase] = true;
}

void TileAutomaton::copyAcrossSeams(Tile &tile, bool wasEdited)
{
    for (SeamLink &link : tile.seamLinks) {
        const bool isLive = (tile.live[m_phase][link.y] >> link.x) & 1;
        bool differs = std::exchange(link.isCopied[m_phase], isLive) != isLive;
        if (!differs && (!isLive || m_constantColor))
            continue;
        Tile &target = m_map.obtain(blockCorner(link.image));
        const Point at = link.image - target.corner;
        target.live[m_phase][at.y] ^= Row{differs} << at.x;
        if (isLive && !m_constantColor) {
            const Color color = tile.colors()[link.y * blockSide + link.x];
            differs |= std::exchange(target.colors()[at.y * blockSide + at.x], color) != color;
        }
        if (differs)
            m_map.wake(target, allDirections);
        if (differs && wasEdited)
            target.editedSteps = 2;
    }
}

void TileAutomaton::TileNews::add(Tile &tile, int phase, Directions changes)
{
    std::uint64_t *marks = awake.data();
    tile.isSummarized[phase ^ 1] &= changes == 0;
    for (int direction = 0; direction < 9; ++direction) {
        const std::uint32_t index = tile.aroundIndex[direction];
        marks[index / 64] |= std::uint64_t{(changes >> direction) & 1} << (index % 64);
    }
    if (changes & (tile.isOnRim ? allDirections : tile.missing))
        followUps.emplace_back(&tile, changes);
}

TileStep TileAutomaton::stepAt(int ahead) const
{
    return {&m_circuits[(generation() + ahead) & 1],
            (m_phase + ahead) & 1,
            rule().states(),
            rule().law().neighbors,
            m_constantColor ? Inheritance::None : inheritance(),
            m_keepsHistory,
            isExposing()};
}

/// False where single steps serve better: there are no colours, they fit in the cache, the tiles are
/// scattered, or the diagonals are too short to keep the threads busy.
bool TileAutomaton::sweep(Generation left)
{
    const std::size_t across =
        m_team.threadCount() == 1 ? 10 : m_team.threadCount() * TileSweep::side * 5 / 2;
    if (m_constantColor || m_active.size() < across * across)
        return false;
    // The caller is heard between sweeps, so a vast world takes shorter ones.
    constexpr std::size_t mostSteps = 100'000;
    const int count = static_cast<int>(std::min<Generation>(
        {left, TileSweep::mostGenerations, static_cast<Generation>(mostSteps / m_active.size())}));
    if (count < 3)
        return false;
    std::size_t gaps = 0;
    for (const Tile *tile : m_active)
        gaps += countBits(tile->missing);
    if (gaps > m_active.size() || !Rect::everything().grown(-blockSide).contains(m_map.extent()) ||
        bytesFor(m_map.tiles().size() + gaps, rule(), !m_constantColor) > resources().memoryBytes ||
        !m_sweep.plan(m_map, m_active))
        return false;
    std::array<TileStep, TileSweep::mostGenerations> steps;
    for (int ahead = 0; ahead < count; ++ahead)
        steps[ahead] = stepAt(ahead);
    m_sweep.run(std::span(steps).first(count), m_map, m_team);
    m_phase = (m_phase + count) & 1;
    setGeneration(generation() + count);
    return true;
}

void TileAutomaton::step()
{
    const TileStep step = stepAt(0);
    TileMap::Marks &awake = m_map.awake();
    for (TileNews &news : m_news)
        news.awake.assign(awake.size(), 0);
    // Each thread goes over its part forth and back, and so begins with what is still in its cache.
    if (m_phase) {
        for (int thread = 0; thread < m_team.threadCount(); ++thread) {
            const auto [first, end] = m_team.partOf(thread, m_active.size());
            std::ranges::reverse(std::span(m_active).subspan(first, end - first));
        }
    }
    m_team.run(m_active.size(), tilesPerShare, [&](std::size_t first, std::size_t end, int thread) {
        for (std::array<Directions, tilesPerShare> changes; first < end; first += tilesPerShare) {
            const auto share = std::span(m_active).subspan(first, std::min(tilesPerShare, end - first));
            stepTiles(step, share, changes.data());
            for (std::size_t i = 0; i < share.size(); ++i)
                m_news[thread].add(*share[i], m_phase, changes[i]);
        }
    });
    m_phase ^= 1;
    setGeneration(generation() + 1);

    std::ranges::fill(awake, 0);
    for (const TileNews &news : m_news)
        std::transform(news.awake.begin(), news.awake.end(), awake.begin(), awake.begin(), std::bit_or());
    for (TileNews &news : m_news) {
        for (const auto &[tile, changes] : news.followUps) {
            m_map.wake(*tile, changes);
            copyAcrossSeams(*tile, false);
        }
        news.followUps.clear();
    }
}

void TileAutomaton::runTo(Generation target, const Monitor &monitor)
{
    while (generation() < target) {
        const auto bytes = [this] { return bytesFor(m_map.tiles().size(), rule(), !m_constantColor); };
        if (m_stepsUntilTidy == 0 || bytes() > resources().memoryBytes) {
            collectBirths();
            m_map.tidy();
            m_stepsUntilTidy = 256 * m_map.tiles().size();
            requireMemory(bytes());
        }
        requireRoomAround(m_map.extent(), 1);

        m_map.listAwake(m_active);
        if (m_active.empty()) {
            m_phase ^= (target - generation()) & 1;
            setGeneration(target);
            return;
        }
        const Generation before = generation();
        if (!sweep(target - before))
            step();
        m_stepsUntilTidy -= std::min(m_stepsUntilTidy, m_active.size() * (generation() - before));
        if (!monitor({generation()}))
            return;
    }
}

void TileAutomaton::forEachTile(const std::function<void(Tile &)> &visit) const
{
    m_team.run(m_map.tiles().size() - 1, tilesPerShare, [&](std::size_t first, std::size_t end, int) {
        for (std::size_t i = first; i < end; ++i)
            visit(*m_map.tiles()[i + 1]);
    });
}

Rows TileAutomaton::occupied(const Tile &tile) const
{
    return tile.occupied(m_phase, m_keepsHistory ? Touched + 1 : tile.planes.size());
}

Tile::Summary &TileAutomaton::summaryOf(Tile &tile) const
{
    Tile::Summary &summary = tile.summaries[m_phase];
    if (!std::exchange(tile.isSummarized[m_phase], true)) {
        const Rows rows = occupied(tile);
        summary = {countBits(rows), boundsOf(rows).translated(tile.corner), nullptr};
    }
    return summary;
}

/// Calls use(valueAt) with the cheapest function that gives the tile's Cell at an occupied (x, y).
template <class Use>
void TileAutomaton::withValues(const Tile &tile, Use use) const
{
    if (m_keepsHistory)
        use([&tile, this](int x, int y) {
            return makeCell(m_constantColor ? *m_constantColor : tile.colors()[y * blockSide + x],
                            historyStateAt(tile, m_phase, x, y));
        });
    else if (m_constantColor)
        use([&tile, color = *m_constantColor](int x, int y) { return makeCell(color, tile.stateAt(x, y)); });
    else if (tile.planes.empty())
        use([colors = tile.colors().data()](int x, int y) { return makeCell(colors[y * blockSide + x]); });
    else
        use([&tile](int x, int y) { return makeCell(tile.colors()[y * blockSide + x], tile.stateAt(x, y)); });
}

Pattern TileAutomaton::snapshot() const
{
    std::vector<PlacedBlock> blocks(m_map.tiles().size());
    forEachTile([&](Tile &tile) {
        Tile::Summary &summary = summaryOf(tile);
        if (summary.population && !summary.block && m_constantColor && tile.planes.empty())
            summary.block = makeBlock(occupied(tile), makeCell(*m_constantColor));
        else if (summary.population && !summary.block)
            withValues(tile, [&](auto valueAt) { summary.block = gatherBlock(occupied(tile), valueAt); });
        blocks[tile.index()] = {tile.corner, summary.block};
    });
    return Pattern::fromBlocks(std::move(blocks));
}

void TileAutomaton::beginExposure(const Pattern &earlier)
{
    Automaton::beginExposure(earlier);
    // A sleeping tile would never show its other phase.
    const std::size_t count = m_map.tiles().size();
    for (std::size_t i = 1; i < count; ++i)
        m_map.wake(*m_map.tiles()[i], selfDirection);
}

std::vector<PlacedBlock> TileAutomaton::takeBirths()
{
    std::vector<PlacedBlock> blocks(m_map.tiles().size());
    forEachTile([&](Tile &tile) {
        const std::unique_ptr<Rows> born = std::move(tile.born);
        if (!born)
            return;
        const auto lastColor = [&tile](int x, int y) { return makeCell(tile.colors()[y * blockSide + x]); };
        blocks[tile.index()] = {tile.corner, m_constantColor ? makeBlock(*born, makeCell(*m_constantColor))
                                                             : gatherBlock(*born, lastColor)};
    });
    return blocks;
}

Population TileAutomaton::population() const
{
    Population total = 0;
    for (const auto &tile : m_map.tiles())
        total += m_keepsHistory ? countBits(tile->occupied(m_phase, 0)) : summaryOf(*tile).population;
    return total;
}

Rect TileAutomaton::bounds() const
{
    Rect box;
    for (const auto &tile : m_map.tiles())
        box = box.united(summaryOf(*tile).bounds);
    return box.isEmpty() ? Rect{} : box;
}

void TileAutomaton::sample(const Viewport &viewport, Samples &samples) const
{
    samples.reset(viewport);
    const auto isSeen = [&](Tile &tile) {
        return viewport.rect().intersects(
                   viewport.covering({tile.corner.x, tile.corner.y, blockSide, blockSide})) &&
               summaryOf(tile).population;
    };
    if (viewport.shift <= blockShift) {
        forEachTile([&](Tile &tile) {
            if (!isSeen(tile))
                return;
            // Most of a crowded tile's colours will be read, and they come sooner if asked for in order.
            const bool readsMost =
                !m_constantColor && viewport.shift <= 2 && summaryOf(tile).population > 4 * blockSide;
            if (readsMost) {
                for (std::size_t place = 0; place < blockArea; place += 64 / sizeof(Color))
                    __builtin_prefetch(&tile.colors()[place]);
            }
            withValues(tile,
                       [&](auto valueAt) { sampleBlock(occupied(tile), tile.corner, samples, valueAt); });
        });
        return;
    }
    for (const auto &tile : m_map.tiles()) {
        if (!isSeen(*tile))
            continue;
        const int y = summaryOf(*tile).bounds.y - tile->corner.y;
        Cell &sample =
            samples
                .cells[samples.indexOf({tile->corner.x >> viewport.shift, tile->corner.y >> viewport.shift})];
        withValues(*tile, [&](auto valueAt) {
            const Cell cell = valueAt(std::countr_zero(occupied(*tile)[y]), y);
            sample = sample ? meanCell(sample, cell) : cell;
        });
    }
}

} // namespace rainbow
