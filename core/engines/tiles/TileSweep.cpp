#include "core/engines/tiles/TileSweep.h"

#include <thread>

namespace rainbow {

bool TileSweep::plan(TileMap &map, std::span<Tile *const> awake)
{
    const auto isBySeam = [](const Tile *tile) { return std::ranges::any_of(tile->around, &Tile::isOnRim); };
    if (std::ranges::any_of(awake, isBySeam))
        return false;
    // In so few generations, no change gets across a tile.
    for (Tile *tile : awake)
        map.wake(*tile, allDirections);
    map.listAwake(m_tiles);
    if (std::ranges::any_of(m_tiles, &Tile::isOnRim))
        return false;

    m_squares.clear();
    const auto keyOf = [](Point place) { return Point{place.x, place.x + place.y}; };
    Square *square = nullptr;
    Point last;
    for (Tile *tile : m_tiles) {
        const Point at{tile->corner.x >> blockShift, tile->corner.y >> blockShift};
        const Point place{floorDiv<Coord>(at.x, side), floorDiv<Coord>(at.y, side)};
        if (!square || place != last)
            square = &m_squares[keyOf(place)];
        last = place;
        for (int i = 0; i < 4 && square->sources[3] != square; ++i)
            m_squares[keyOf(place + Point{1 - i % 2, 1 - i / 2})].sources[i] = square;
        square->tiles[(at.y - place.y * side) * side + at.x - place.x * side] = tile;
        tile->isDue = {};
    }
    for (Tile *tile : awake)
        tile->isDue = {true, false};
    return true;
}

void TileSweep::runSquare(const Square &square, std::span<const TileStep> steps)
{
    std::array<Tile *, std::size_t{side} * side> due;
    std::array<Directions, due.size()> changes;
    for (int slid = 0; slid < std::ssize(steps); ++slid) {
        std::size_t count = 0;
        for (int y = side - slid; y < 2 * side - slid; ++y) {
            for (int x = side - slid; x < 2 * side - slid; ++x) {
                const Square *source = square.sources[y / side * 2 + x / side];
                Tile *tile = source ? source->tiles[y % side * side + x % side] : nullptr;
                due[count] = tile;
                count += tile && std::exchange(tile->isDue[slid % 2], false) ? 1 : 0;
            }
        }
        // Forth and back, to begin with what is still in the cache.
        if (slid % 2)
            std::reverse(due.begin(), due.begin() + count);
        stepTiles(steps[slid], std::span(due).first(count), changes.data());
        for (std::size_t i = 0; i < count; ++i) {
            due[i]->isSummarized[steps[slid].phase ^ 1] &= changes[i] == 0;
            forEachBit(changes[i], [&](int direction) {
                std::atomic_ref(due[i]->around[direction]->isDue[1 - slid % 2])
                    .store(true, std::memory_order_relaxed);
            });
        }
    }
}

void TileSweep::run(std::span<const TileStep> steps, TileMap &map, ThreadTeam &team)
{
    struct Job {
        Square *square;
        std::array<const Square *, 3> before;
    };
    std::vector<Job> jobs;
    jobs.reserve(m_squares.size());
    for (auto &[key, square] : m_squares) {
        const auto at = [this, from = key](Point offset) {
            const auto found = m_squares.find(from - offset);
            return found == m_squares.end() ? nullptr : &found->second;
        };
        jobs.push_back({&square, {at({1, 2}), at({0, 1}), at({1, 1})}});
    }
    // They are taken in order, so whatever one waits for is already under way.
    std::atomic<std::size_t> next = 0;
    team.run(jobs.size(), 1, [&](std::size_t first, std::size_t end, int) {
        for (; first < end; ++first) {
            const Job &job = jobs[next++];
            for (const Square *earlier : job.before) {
                while (earlier && !earlier->isDone)
                    std::this_thread::yield();
            }
            runSquare(*job.square, steps);
            job.square->isDone = true;
        }
    });
    std::ranges::fill(map.awake(), 0);
    for (Tile *tile : m_tiles)
        map.wake(*tile, tile->isDue[steps.size() % 2] ? selfDirection : 0);
}

} // namespace rainbow
