#include "core/model/rule/Kernel.h"

#include "core/base/Bits.h"

#include <cstdlib>
#include <numeric>

namespace rainbow {
namespace {

int weighed(const Kernel &kernel, Neighborhood cells)
{
    int sum = 0;
    forEachBit(cells, [&](int bit) { sum += kernel.weights[bit]; });
    return sum;
}

bool isInside(Kernel::Shape shape, int range, int dx, int dy)
{
    switch (shape) {
    case Kernel::Shape::Diamond:
        return std::abs(dx) + std::abs(dy) <= range;
    case Kernel::Shape::Disc:
        return dx * dx + dy * dy <= range * range + range;
    case Kernel::Shape::TightDisc:
        return dx * dx + dy * dy <= range * range;
    case Kernel::Shape::Cross:
        return dx == 0 || dy == 0;
    case Kernel::Shape::Saltire:
        return std::abs(dx) == std::abs(dy);
    case Kernel::Shape::Star:
        return dx == 0 || dy == 0 || std::abs(dx) == std::abs(dy);
    case Kernel::Shape::Hash:
        return std::abs(dx) == 1 || std::abs(dy) == 1;
    case Kernel::Shape::Checkerboard:
        return (dx + dy) % 2 != 0;
    case Kernel::Shape::AlignedCheckerboard:
        return (dx + dy) % 2 == 0;
    case Kernel::Shape::Hexagon:
        return std::abs(dx - dy) <= range;
    case Kernel::Shape::Asterisk:
        return dx == 0 || dy == 0 || dx == dy;
    case Kernel::Shape::Tripod:
        return (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
    case Kernel::Shape::Triangle:
        return std::abs(dy) <= range && std::abs(dx) <= 2 * range + (dy >= 0 ? -dy : 1 + dy);
    default:
        return true;
    }
}

} // namespace

void SumSet::add(Interval interval)
{
    std::erase_if(m_intervals, [&](Interval old) {
        if (old.high + 1 < interval.low || old.low > interval.high + 1)
            return false;
        interval = {std::min(old.low, interval.low), std::max(old.high, interval.high)};
        return true;
    });
    m_intervals.insert(std::ranges::upper_bound(m_intervals, interval.low, {}, &Interval::low), interval);
}

bool SumSet::contains(int sum) const
{
    return std::ranges::any_of(m_intervals, [sum](Interval i) { return sum >= i.low && sum <= i.high; });
}

SumSet SumSet::within(int least, int greatest) const
{
    SumSet result;
    for (const Interval interval : m_intervals) {
        const Interval part{std::max(interval.low, least), std::min(interval.high, greatest)};
        if (part.low <= part.high)
            result.add(part);
    }
    return result;
}

SumSet SumSet::complement(int most) const
{
    SumSet gaps;
    int next = 0;
    for (const Interval interval : m_intervals) {
        if (interval.low > next)
            gaps.add({next, interval.low - 1});
        next = interval.high + 1;
    }
    gaps.add({next, std::max(next, most)});
    return gaps.within(0, most);
}

SumSet SumSet::mirrored(int most) const
{
    SumSet result;
    for (const Interval interval : m_intervals)
        result.add({most - interval.high, most - interval.low});
    return result.within(0, most);
}

Kernel Kernel::shaped(Shape shape, int range, bool countsItself)
{
    Kernel kernel;
    kernel.shape = shape;
    kernel.range = range;
    if (shape == Shape::Hexagon || shape == Shape::Asterisk || shape == Shape::Tripod)
        kernel.tiling = Tiling::Hexagons;
    if (shape == Shape::Triangle)
        kernel.tiling = Tiling::Triangles;
    for (int dy = -kernel.reach(); dy <= kernel.reach(); ++dy) {
        for (int dx = -kernel.reach(); dx <= kernel.reach(); ++dx)
            kernel.weights.push_back(dx || dy ? isInside(shape, range, dx, dy) : countsItself);
    }
    return kernel;
}

std::optional<Kernel> Kernel::fromTransitions(const Transitions &table, Neighborhood neighbors)
{
    Kernel kernel = shaped(Shape::Weighted, 1, false);
    for (int bit = 0; bit < 9; ++bit)
        kernel.weights[bit] = (neighbors >> bit) & 1;
    kernel.weights[4] = 16;
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        const int sum = weighed(kernel, cells);
        if (table[cells])
            (cells & centerBit ? kernel.survival : kernel.birth).add({sum, sum});
    }
    return kernel.transitions() == table ? std::optional(kernel) : std::nullopt;
}

int Kernel::greatestSum() const
{
    int sum = 0;
    for (const int weight : weights)
        sum += std::max(weight, 0);
    return stateWeights.empty() ? sum : sum * std::ranges::max(stateWeights);
}

int Kernel::sumOfEmptySpace() const
{
    return stateWeights.empty() ? 0 : stateWeights[0] * std::accumulate(weights.begin(), weights.end(), 0);
}

Transitions Kernel::transitions() const
{
    return tabulate([&](Neighborhood cells) {
        return (cells & centerBit ? survival : birth).contains(weighed(*this, cells));
    });
}

Neighborhood Kernel::neighbors() const
{
    Neighborhood found = 0;
    for (int bit = 0; bit < 9; ++bit)
        found |= weights[bit] ? 1U << bit : 0;
    return found & ~centerBit;
}

} // namespace rainbow
