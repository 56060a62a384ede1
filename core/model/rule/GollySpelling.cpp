#include "core/model/rule/GollySpelling.h"

#include "core/model/rule/MarkedLaw.h"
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

QString gollySpelling(const Law &law, const Grid &grid)
{
    if (const auto *marked = law.as<MarkedLaw>())
        return marked->spelledAfter(gollySpelling(*law.life(), grid));
    if (const auto *life = law.as<LifeLaw>(); life && !life->fileText.isEmpty())
        return life->fileText;
    const auto *sums = law.as<KernelLaw>();
    if (!sums)
        return law.text;
    if (sums->isLocal() && !sums->stated.birth.contains(0) && !gollyRunsKernelsOn(grid))
        return spellMap(sums->transitions(0), mooreNeighbors, law.states);
    return spellRange(withoutImpossibleSums(sums->stated), law.states);
}

} // namespace rainbow
