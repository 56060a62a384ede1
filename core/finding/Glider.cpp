#include "core/finding/Glider.h"

#include "core/analysis/Experiment.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow::finding {

std::array<Point, 5> Glider::cellsAt(Generation generation) const
{
    static constexpr std::array<std::array<Point, 5>, 4> phases{{{{{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
                                                                 {{{-1, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}},
                                                                 {{{1, 0}, {-1, 1}, {1, 1}, {0, 2}, {1, 2}}},
                                                                 {{{0, 0}, {1, 1}, {2, 1}, {0, 2}, {1, 2}}}}};
    const auto along = floorDiv<Generation>(generation - time, 4);
    const auto aside = floorDiv<Coord>(lane, 2);
    std::array<Point, 5> cells = phases[floorMod<Generation>(generation - time, 4)];
    for (Point &cell : cells)
        cell = {(cell.x + along + lane - aside) * heading.x, (cell.y + along - aside) * heading.y};
    return cells;
}

std::vector<Point> gliderHeadings(const Rule &rule)
{
    std::vector<Point> headings{{1, 1}, {-1, -1}, {-1, 1}, {1, -1}};
    Experiment experiment(rule, 0, nullptr, {1});
    std::erase_if(headings, [&](Point heading) {
        const auto phase = [heading](Generation generation) {
            const std::array<Point, 5> cells = Glider{heading}.cellsAt(generation);
            return patternOf({cells.begin(), cells.end()});
        };
        constexpr std::array<Generation, 4> steps{1, 2, 3, 4};
        return !std::ranges::all_of(
            steps, [&](Generation step) { return experiment.after(phase(0), step) == phase(step); });
    });
    return headings;
}

bool areTouching(std::span<const Point> a, std::span<const Point> b)
{
    return std::ranges::any_of(a, [&](Point mine) {
        return std::ranges::any_of(b, [&](Point theirs) {
            return std::abs(mine.x - theirs.x) <= 2 && std::abs(mine.y - theirs.y) <= 2;
        });
    });
}

} // namespace rainbow::finding
