#include "core/model/rule/GollySpelling.h"

#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/TableNotations.h"

namespace rainbow {
namespace {

/// Golly refuses a rule that names a sum which cannot occur.
Kernel withoutImpossibleSums(Kernel kernel)
{
    const int greatest = kernel.greatestSum();
    const int leastWhenLive = kernel.shape == Kernel::Shape::Weighted ? 0 : kernel.weightAt(0, 0);
    kernel.birth = kernel.birth.within(0, greatest);
    kernel.survival = kernel.survival.within(leastWhenLive, greatest);
    return kernel;
}

} // namespace

bool gollyRunsKernelsOn(const Grid &grid)
{
    return grid.isUnbounded() ||
           (grid.isFinite() && grid.shape <= Grid::Shape::Torus && !grid.shiftX && !grid.shiftY);
}

QString KernelLaw::gollySpelling(const Grid &grid) const
{
    if (isLocal() && !stated.birth.contains(0) && !gollyRunsKernelsOn(grid))
        return spellMap(*bitTable(0), mooreNeighbors, states);
    return spellRange(withoutImpossibleSums(stated), states);
}

} // namespace rainbow
