#include "core/model/Samples.h"

#include "core/model/pattern/BlockSampler.h"

namespace rainbow {
namespace {

void sampleLeaf(const Block &block, Point corner, Samples &samples)
{
    if (block.isUniform) {
        sampleBlock(block.rows, corner, samples, [&](int, int) { return block.typical; });
        return;
    }
    std::array<Cell, blockArea> dense; // Only the positions written here are read.
    block.forEachCell([&](int x, int y, Cell cell) { dense[y * blockSide + x] = cell; });
    sampleBlock(block.rows, corner, samples, [&](int x, int y) { return dense[y * blockSide + x]; });
}

void sampleNode(const NodePtr &node, Point corner, Samples &samples)
{
    const Viewport &view = samples.viewport;
    const Rect covered = view.covering(node->bounds.translated(corner));
    if (!view.rect().intersects(covered))
        return;
    if (covered.width == 1 && covered.height == 1) {
        samples.cells[samples.indexOf(covered.topLeft())] = node->typical;
    } else if (node->level == blockShift) {
        sampleLeaf(asBlock(node), corner, samples);
    } else {
        for (int i = 0; i < 4; ++i) {
            if (node->children[i])
                sampleNode(node->children[i], corner + childOffset(node->level, i), samples);
        }
    }
}

} // namespace

void samplePattern(const Pattern &pattern, const Viewport &viewport, Samples &samples)
{
    samples.reset(viewport);
    if (!pattern.isEmpty())
        sampleNode(pattern.root(), rootCorner, samples);
}

} // namespace rainbow
