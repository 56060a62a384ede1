#include "core/analysis/Trajectory.h"

#include <limits>
#include <map>
#include <numeric>

namespace rainbow {
namespace {

using Fleet = std::vector<const Trajectory *>;

/// Seen along the line on which two fleets close, only ships whose lanes overlap can meet.
bool fleetsMayMeet(const Fleet &one, const Fleet &other)
{
    const Cycle &a = one.front()->cycle;
    const Cycle &b = other.front()->cycle;
    const Point closing{a.displacement.x * b.period - b.displacement.x * a.period,
                        a.displacement.y * b.period - b.displacement.y * a.period};
    struct Lane {
        Wide low;
        Wide high;
        const Trajectory *trajectory;
        bool isOther;
    };
    std::vector<Lane> lanes;
    for (const Fleet *fleet : {&one, &other}) {
        for (const Trajectory *trajectory : *fleet) {
            const Point by = trajectory->cycle.displacement;
            const Rect box = trajectory->envelope.grown(2 + std::abs(by.x) + std::abs(by.y));
            const Wide middle = Wide{box.center().x} * closing.y - Wide{box.center().y} * closing.x;
            const Wide half = Wide{box.width / 2 + 1} * std::abs(closing.y) +
                              Wide{box.height / 2 + 1} * std::abs(closing.x);
            lanes.push_back({middle - half, middle + half, trajectory, fleet == &other});
        }
    }
    std::ranges::sort(lanes, {}, &Lane::low);
    std::array<std::vector<Lane>, 2> open;
    for (const Lane &lane : lanes) {
        std::vector<Lane> &facing = open[lane.isOther ? 0 : 1];
        std::erase_if(facing, [&](const Lane &earlier) { return earlier.high < lane.low; });
        if (std::ranges::any_of(
                facing, [&](const Lane &earlier) { return mayMeet(*earlier.trajectory, *lane.trajectory); }))
            return true;
        open[lane.isOther ? 1 : 0].push_back(lane);
    }
    return false;
}

} // namespace

bool mayMeet(const Trajectory &a, const Trajectory &b)
{
    double from = 0;
    double to = std::numeric_limits<double>::infinity();
    bool isInStep = true;
    for (const auto axis : {&Point::x, &Point::y}) {
        const Coord closing =
            a.cycle.displacement.*axis * b.cycle.period - b.cycle.displacement.*axis * a.cycle.period;
        const double speed =
            static_cast<double>(closing) / static_cast<double>(a.cycle.period * b.cycle.period);
        const Coord slack = 2 + std::abs(a.cycle.displacement.*axis) + std::abs(b.cycle.displacement.*axis);
        const auto low =
            static_cast<double>(b.envelope.topLeft().*axis - a.envelope.bottomRight().*axis - slack);
        const auto high =
            static_cast<double>(b.envelope.bottomRight().*axis - a.envelope.topLeft().*axis + slack);
        if (closing == 0 && (low > 0 || high < 0))
            return false;
        if (closing != 0) {
            from = std::max(from, std::min(low / speed, high / speed));
            to = std::min(to, std::max(low / speed, high / speed));
            isInStep = false;
        }
    }
    return !isInStep && from <= to;
}

bool anyMayMeet(std::span<const Trajectory> trajectories)
{
    std::map<std::array<Coord, 3>, Fleet> fleets; // By velocity.
    for (const Trajectory &trajectory : trajectories) {
        const auto [period, by] = trajectory.cycle;
        const Coord common = std::gcd(period, std::gcd(by.x, by.y));
        fleets[{by.x / common, by.y / common, period / common}].push_back(&trajectory);
    }
    for (auto one = fleets.begin(); one != fleets.end(); ++one) {
        for (auto other = std::next(one); other != fleets.end(); ++other) {
            if (fleetsMayMeet(one->second, other->second))
                return true;
        }
    }
    return false;
}

} // namespace rainbow
