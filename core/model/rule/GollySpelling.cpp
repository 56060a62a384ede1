#include "core/model/rule/GollySpelling.h"

#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/TableNotations.h"

namespace rainbow {
namespace {

SumSet within(const SumSet &sums, int least, int greatest)
{
    SumSet result;
    for (const Interval interval : sums.intervals()) {
        const Interval part{std::max(interval.low, least), std::min(interval.high, greatest)};
        if (part.low <= part.high)
            result.add(part);
    }
    return result;
}

/// Golly refuses a rule that names a sum which cannot occur.
Kernel withoutImpossibleSums(Kernel kernel)
{
    int greatest = 0;
    for (const int weight : kernel.weights)
        greatest += std::max(weight, 0);
    const int leastWhenLive = kernel.shape == Kernel::Shape::Weighted ? 0 : kernel.weightAt(0, 0);
    kernel.birth = within(kernel.birth, 0, greatest);
    kernel.survival = within(kernel.survival, leastWhenLive, greatest);
    return kernel;
}

} // namespace

bool gollyRunsKernelsOn(const Grid &grid)
{
    return grid.isUnbounded() ||
           (grid.isFinite() && grid.shape <= Grid::Shape::Torus && !grid.shiftX && !grid.shiftY);
}

QString gollySpelling(const Law &law, const Grid &grid)
{
    if (!law.kernel)
        return law.fileText.isEmpty() ? law.text : law.fileText;
    // A MAP with B0 is stored as it differs from its background, and a kernel is not.
    const bool isAlsoMap = law.kernel->range == 1 && !law.table[0];
    if (isAlsoMap && !gollyRunsKernelsOn(grid))
        return spellMap(law.table, mooreNeighbors, law.states);
    return spellRange(withoutImpossibleSums(*law.kernel), law.states);
}

} // namespace rainbow
