#include "core/engines/hashlife/Course.h"

#include <QVarLengthArray>

namespace rainbow::hashlife {
namespace {

constexpr int travelPeriod = 4;
constexpr int axisCount = 4;
constexpr int axisShift = Course::highestLevel + 3;

struct Axis {
    int dx; ///< In one period.
    int dy;
    int acrossX; ///< A cell's place across the axis is acrossX × x + acrossY × y.
    int acrossY;
    int reach; ///< How much that place differs between a cell and its neighbours.
};
constexpr std::array<Axis, axisCount> travelAxes{
    {{1, 1, 1, -1, 2}, {-1, 1, 1, 1, 2}, {2, 0, 0, 1, 1}, {0, 2, 1, 0, 1}}};

using Lanes = QVarLengthArray<Course::Lane, 9 * Course::mostLanes>;

int axisOf(Course::Lane lane)
{
    return lane.first >> axisShift;
}

constexpr std::uint32_t columnsWithin(int margin)
{
    return static_cast<std::uint32_t>(bitRange(margin, squareSide - 2 * margin));
}

bool hasMoved(const SquareRows &before, const SquareRows &after, int dx, int dy)
{
    std::uint32_t differences = 0;
    for (int y = travelPeriod; y < squareSide - travelPeriod; ++y)
        differences |= after[y] ^ (dx < 0 ? before[y - dy] >> -dx : before[y - dy] << dx);
    return !(differences & columnsWithin(travelPeriod));
}

void addLanes(const SquareRows &visited, int axisNumber, Lanes &lanes)
{
    const Axis &axis = travelAxes[axisNumber];
    const int origin = (2 * axisNumber + 1) << (axisShift - 1);
    for (int y = 0; y < squareSide; ++y) {
        forEachBit(visited[y], [&](int x) {
            const int place = origin + axis.acrossX * x + axis.acrossY * y;
            lanes.append({place - axis.reach, place + axis.reach});
        });
    }
}

void setLanes(Course &course, Lanes &lanes)
{
    std::ranges::sort(lanes, {}, &Course::Lane::first);
    for (int joinedGap = 1;; joinedGap *= 2) {
        qsizetype count = 0;
        for (const Course::Lane lane : lanes) {
            if (count > 0 && axisOf(lane) == axisOf(lanes[count - 1]) &&
                lane.first - lanes[count - 1].last <= joinedGap)
                lanes[count - 1].last = std::max(lanes[count - 1].last, lane.last);
            else
                lanes[count++] = lane;
        }
        lanes.resize(count);
        if (count <= std::ssize(course.lanes))
            break;
    }
    std::ranges::copy(lanes, course.lanes.begin());
    course.laneCount = lanes.size();
}

} // namespace

Course Course::of(const SquareRows &rows, const BitLeaves &leaves)
{
    SquareRows later = rows;
    SquareRows visited{};
    // Each generation spoils one more cell at the edges.
    for (int margin = 0; margin < travelPeriod; ++margin) {
        for (int y = margin; y < squareSide - margin; ++y)
            visited[y] |= later[y] & columnsWithin(margin);
        leaves.step(later, {1, 0});
    }
    Course course;
    Lanes lanes;
    for (int i = 0; i < axisCount; ++i) {
        const Axis &axis = travelAxes[i];
        const unsigned ways = (hasMoved(rows, later, axis.dx, axis.dy) ? 0x01 : 0) |
                              (hasMoved(rows, later, -axis.dx, -axis.dy) ? 0x10 : 0);
        if (!ways)
            continue;
        course.directions |= ways << i;
        course.axes |= 1U << i;
        addLanes(visited, i, lanes);
    }
    setLanes(course, lanes);
    return course;
}

Course Course::of(const std::array<const Course *, 9> &parts, int level)
{
    Course course = ofEmptySpace();
    for (const Course *part : parts) {
        course.directions &= part->directions;
        course.axes &= part->axes;
    }
    // Only what all travels one way can pass anything.
    const unsigned usefulAxes = course.directions | course.directions >> axisCount;
    Lanes lanes;
    for (int i = 0; i < 9; ++i) {
        for (const Lane lane : std::span(parts[i]->lanes).first(parts[i]->laneCount)) {
            const Axis &axis = travelAxes[axisOf(lane)];
            const int shift = (axis.acrossX * (i % 3) + axis.acrossY * (i / 3)) * (1 << (level - 2));
            if ((usefulAxes >> axisOf(lane)) & 1)
                lanes.append({lane.first + shift, lane.last + shift});
        }
    }
    setLanes(course, lanes);
    return course;
}

bool Course::passes(const Course &other) const
{
    unsigned clearAxes = (directions | directions >> axisCount) &
                         (other.directions | other.directions >> axisCount) & ofEmptySpace().axes;
    for (std::size_t mine = 0, theirs = 0; clearAxes && mine < laneCount && theirs < other.laneCount;) {
        if (lanes[mine].last < other.lanes[theirs].first)
            ++mine;
        else if (other.lanes[theirs].last < lanes[mine].first)
            ++theirs;
        else
            clearAxes &= ~(1U << axisOf(lanes[mine++]));
    }
    return clearAxes != 0;
}

} // namespace rainbow::hashlife
