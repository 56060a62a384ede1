#pragma once

#include "core/model/rule/Neighborhood.h"

#include <optional>
#include <vector>

namespace rainbow {

struct Interval {
    int low = 0;
    int high = 0;
    friend bool operator==(Interval, Interval) = default;
};

/// A set of whole numbers, kept as sorted intervals that do not touch.
class SumSet
{
public:
    void add(Interval interval);
    bool contains(int sum) const;
    const std::vector<Interval> &intervals() const { return m_intervals; }

private:
    std::vector<Interval> m_intervals;
};

/// A rule as an image filter: weigh the live cells around a cell, itself included, and look the sum up.
struct Kernel {
    enum class Shape {
        Square,
        Diamond,
        Disc,
        TightDisc,
        Cross,
        Saltire,
        Star,
        Hash,
        Checkerboard,
        AlignedCheckerboard,
        Hexagon,
        Asterisk,
        Tripod,
        Weighted
    };
    static constexpr int maxRange = 500;
    static constexpr int maxWeight = 127;

    Shape shape = Shape::Square;
    int range = 1;
    std::vector<int> weights; ///< side() × side(), in reading order.
    SumSet birth;
    SumSet survival;
    bool isHexagonal = false; ///< Only in how it is drawn.

    /// Ones inside the shape, and empty sets.
    static Kernel shaped(Shape shape, int range, bool countsItself);
    /// Ones around 16, if the table depends only on how many of `neighbors` live.
    static std::optional<Kernel> fromTransitions(const Transitions &table, Neighborhood neighbors);

    int side() const { return 2 * range + 1; }
    int weightAt(int dx, int dy) const { return weights[(dy + range) * side() + dx + range]; }

    // For range 1 only.
    Transitions transitions() const;
    Neighborhood neighbors() const;
};

} // namespace rainbow
