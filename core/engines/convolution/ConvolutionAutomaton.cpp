#include "core/engines/convolution/ConvolutionAutomaton.h"

#include "core/model/rule/FadingLaw.h"

namespace rainbow {
namespace {

struct Island {
    Rect bounds;
    std::span<PlacedBlock> blocks;
};

/// Cuts wherever a gap runs right across, along one axis and then the other. The islands' margins share no
/// block.
void addIslands(std::span<PlacedBlock> blocks, Coord margin, Coord Point::*axis, bool isLastTry,
                std::vector<Island> &islands)
{
    std::ranges::sort(blocks, {}, [axis](const PlacedBlock &block) { return block.corner.*axis; });
    const auto other = axis == &Point::x ? &Point::y : &Point::x;
    std::size_t first = 0;
    for (std::size_t i = 1; i < blocks.size(); ++i) {
        if (blocks[i].corner.*axis - blocks[i - 1].corner.*axis >= 2 * (margin + blockSide)) {
            addIslands(blocks.subspan(first, i - first), margin, other, true, islands);
            first = i;
        }
    }
    if (first > 0 || !isLastTry) {
        addIslands(blocks.subspan(first), margin, other, true, islands);
        return;
    }
    Rect bounds;
    for (const PlacedBlock &block : blocks)
        bounds = bounds.united(block.node->bounds.translated(block.corner));
    islands.push_back({bounds, blocks});
}

std::vector<Island> islandsOf(std::span<PlacedBlock> blocks, Coord margin)
{
    std::vector<Island> islands;
    if (!blocks.empty())
        addIslands(blocks, margin, &Point::x, false, islands);
    return islands;
}

} // namespace

ConvolutionAutomaton::ConvolutionAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources), m_game{rule,
                                                      inheritance,
                                                      inheritance.kind(),
                                                      rule.law().periodInTime() > 1,
                                                      {},
                                                      white,
                                                      ThreadTeam(this->resources().threads),
                                                      {}}
{
    m_game.tables.resize(m_game.team.threadCount());
    for (int i = 0; i < 4; ++i)
        m_game.filters[i] = Filter::of(rule.law().kernel(i / 2).value(), i % 2);
}

QString ConvolutionAutomaton::refusal(const Rule &rule, Inheritance inheritance)
{
    const Law &law = rule.law();
    if (!law.kernel(0) || !law.kernel(1))
        return Tr::tr("it runs only rules that depend on a sum of neighbours");
    if ((rule.range() > 1 || law.tiling == Tiling::Triangles) && !inheritance.kind().isFromSums())
        return Tr::tr("%1 inheritance works only at range 1; use one that blends, such as average or tone")
            .arg(nameOf(inheritance));
    return {};
}

Pattern ConvolutionAutomaton::snapshot() const
{
    if (m_snapshot)
        return *m_snapshot;
    std::vector<PlacedBlock> blocks;
    for (const Region &region : m_regions)
        region.addBlocksTo(blocks);
    return m_snapshot.emplace(Pattern::fromBlocks(std::move(blocks)));
}

void ConvolutionAutomaton::replaceCells(const Pattern &cells, Generation)
{
    const Grid &grid = rule().grid();
    const Coord reach = rule().law().reach();
    std::vector<PlacedBlock> blocks = cells.blocks();
    Coord margin = std::max<Coord>(blocks.size() <= 16 ? 160 : 96, 8 * reach);
    std::vector<Island> islands{{cells.isEmpty() ? Rect{0, 0, 1, 1} : cells.bounds(), blocks}};
    if (grid.isUnbounded()) {
        // A large island is dear to lay out, and gets room to last longer.
        for (const Island &island : islandsOf(blocks, margin))
            margin = std::max(margin, std::min(island.bounds.width, island.bounds.height) / 16);
        islands = islandsOf(blocks, margin);
    }
    const std::optional<Color> color = constantColor(cells);
    Population bytes = 0;
    for (Island &island : islands) {
        const Rect roomy = island.bounds.grown(margin);
        const Rect across = grid.width ? grid.rect() : roomy;
        const Rect down = grid.height ? grid.rect() : roomy;
        island.bounds = {across.x, down.y, across.width, down.height};
        // Two states and a colour, and a byte or two for the tables, which cover only a band.
        bytes += island.bounds.grown(reach).area() * (color ? 3 : 8);
    }
    requireMemory(bytes);

    collectBirths();
    m_regions.clear();
    m_snapshot = cells;
    m_game.constantColor = color;
    for (const Island &island : islands)
        m_regions.emplace_back(m_game, island.bounds, island.blocks);
}

std::vector<PlacedBlock> ConvolutionAutomaton::takeBirths()
{
    std::vector<PlacedBlock> blocks;
    for (Region &region : m_regions)
        region.moveBirthsTo(blocks);
    return blocks;
}

bool ConvolutionAutomaton::isCramped(const Region &region) const
{
    const Rect near = region.changed().grown(rule().law().reach());
    const Rect &area = region.area();
    const Grid &grid = rule().grid();
    return (!grid.width && (near.x <= area.x || near.right() >= area.right())) ||
           (!grid.height && (near.y <= area.y || near.bottom() >= area.bottom()));
}

void ConvolutionAutomaton::runTo(Generation target, const Monitor &monitor)
{
    const auto isAwake = [](const Region &region) { return !region.changed().isEmpty(); };
    m_game.notesBirths = isExposing();
    while (generation() < target) {
        if (m_regions.empty() || std::ranges::any_of(m_regions, [&](const Region &region) {
                return isAwake(region) && isCramped(region);
            })) {
            const Pattern cells = snapshot();
            requireRoomAround(cells.bounds(), rule().law().reach());
            replaceCells(cells, generation());
        }
        if (std::ranges::none_of(m_regions, isAwake))
            break;
        for (Region &region : m_regions)
            region.step(generation());
        m_snapshot.reset();
        setGeneration(generation() + 1);
        if (!monitor({generation()}))
            return;
    }
    setGeneration(target);
}

} // namespace rainbow
