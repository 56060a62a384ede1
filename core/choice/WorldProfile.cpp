#include "core/choice/WorldProfile.h"

#include "core/base/Hash.h"
#include "core/choice/TileEngines.h"
#include "core/model/rule/FadingLaw.h"
#include <unordered_set>

namespace rainbow {
namespace {

/// Whether its fullest row comes again further on, as in a lattice and hardly ever in a soup.
bool repeatsItself(const Rows &rows)
{
    const auto fullest = std::ranges::max_element(rows, {}, [](Row row) { return std::popcount(row); });
    // Solid rows, and those of one small object, are alike in a soup too.
    constexpr int smallObject = 4;
    return *fullest != ~Row{0} && rows.end() - fullest > smallObject &&
           std::find(fullest + smallObject, rows.end(), *fullest) != rows.end();
}

/// The blocks that differ, and their cells.
struct Variety {
    void add(const NodePtr &node)
    {
        if (!node || (node.use_count() > 1 && !shared.insert(node.get()).second))
            return;
        ++nodes;
        if (node->level > blockShift) {
            for (const NodePtr &child : node->children)
                add(child);
            return;
        }
        std::uint64_t hash = node->typical;
        for (const Row row : asBlock(node).rows)
            hash = std::rotl(hash, 7) * 5 + row;
        if (blocks.insert(mix(hash)).second) {
            cells += static_cast<double>(node->population);
            lattices += (!isColored || node->hasOneColor) && repeatsItself(asBlock(node).rows);
        }
    }

    bool isColored = false;
    std::unordered_set<const PatternNode *> shared;
    double nodes = 0;
    std::unordered_set<std::uint64_t> blocks;
    double cells = 0;
    double lattices = 0;
};

Generation generationsInTheOpen(const Rect &box, const Grid &grid)
{
    const Rect area = grid.rect();
    Generation gap = maxGeneration;
    if (grid.width && !box.isEmpty())
        gap = std::min({gap, box.x - area.x, area.right() - box.right()});
    if (grid.height && !box.isEmpty())
        gap = std::min({gap, box.y - area.y, area.bottom() - box.bottom()});
    return gap;
}

} // namespace

WorldProfile profileOf(const Pattern &cells, const Rule &rule, bool isColored, std::size_t memoryBytes)
{
    Variety variety;
    variety.isColored = isColored;
    variety.add(cells.root());
    const auto blocks = static_cast<double>(cells.blockCount() + 1);
    const auto distinct = static_cast<double>(variety.blocks.size() + 1);
    const double work = !isColored && rule.law().fades() ? 1 : 5;
    const double crowding = std::min(variety.cells / (256 * distinct), 1.0);
    // The blocks of a lattice differ in where they cut it, but `hashlife` finds the repeats inside them.
    const bool isLattice = variety.lattices > distinct / 4;
    return {.blocks = blocks,
            .generationCost = 120e-9 * work * blocks,
            .loadCost = 5e-6 * work * blocks,
            .warmUpCost = 10e-6 * work * (1 + crowding) * distinct + 0.5e-6 * work * variety.nodes,
            .isCrowded = crowding > 0.6 && distinct > std::max(blocks * 0.9, 32.0) && !isLattice,
            .fitsTiles = cells.isExpandable() && tilesCanHold(cells, rule, isColored, memoryBytes),
            .openGenerations = generationsInTheOpen(cells.bounds(), rule.grid())};
}

} // namespace rainbow
