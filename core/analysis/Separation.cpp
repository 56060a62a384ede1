#include "core/analysis/Separation.h"

#include "core/analysis/CellLabels.h"

#include <QVarLengthArray>

#include <map>
#include <numeric>

namespace rainbow {
namespace {

/// Runs the world with each cell labelled by the group that it descends from, and joins groups wherever they
/// are seen to affect each other.
class Separator
{
public:
    explicit Separator(const World &world) : m_world(world)
    {
        for (const PlacedCell &placed : world.cells.toCells())
            m_start.add(placed.position, m_start.entries().size());
        m_leaders.resize(m_start.entries().size());
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        for (const auto &[position, label] : m_start.entries()) {
            for (const Share &share : sharesAround(m_start, position))
                join(label, share.label);
        }
    }

    std::vector<std::vector<Point>> separate(Generation generations, Task *task)
    {
        // A join can spoil what was checked before it, so the run repeats until it makes none.
        CellLabels later;
        CellLabels *cells = nullptr;
        do {
            m_hasJoined = false;
            cells = &m_start;
            for (Generation step = 0; step < generations; ++step) {
                Task::report(task, step, generations);
                later = next(*cells, *m_world.rule.law().bitTable(m_world.generation + step));
                cells = &later;
                if (m_world.rule.stepsAlikeAfter(step + 1) && isAsAtStart(later))
                    break;
            }
        } while (m_hasJoined);

        std::map<std::size_t, std::vector<Point>> survivors;
        for (const auto &entry : cells->entries())
            survivors[leaderOf(entry.label)];
        for (const auto &[position, label] : m_start.entries()) {
            if (survivors.contains(leaderOf(label)))
                survivors[leaderOf(label)].push_back(position);
        }
        std::vector<std::vector<Point>> groups;
        groups.reserve(survivors.size());
        for (auto &entry : survivors)
            groups.push_back(std::move(entry.second));
        return groups;
    }

private:
    /// One group's part of a neighbourhood.
    struct Share {
        std::size_t label;
        Neighborhood cells;
    };
    using Shares = QVarLengthArray<Share, 9>;

    /// Then there is nothing more to see.
    bool isAsAtStart(const CellLabels &cells)
    {
        return cells.entries().size() == m_start.entries().size() &&
               std::ranges::all_of(cells.entries(), [this](const auto &entry) {
                   const auto first = m_start.at(entry.position);
                   return first && leaderOf(*first) == leaderOf(entry.label);
               });
    }

    std::size_t leaderOf(std::size_t label)
    {
        while (m_leaders[label] != label) {
            m_leaders[label] = m_leaders[m_leaders[label]];
            label = m_leaders[label];
        }
        return label;
    }

    void join(std::size_t a, std::size_t b)
    {
        const std::array pair{leaderOf(a), leaderOf(b)};
        m_leaders[std::ranges::max(pair)] = std::ranges::min(pair);
        m_hasJoined = true;
    }

    Shares sharesAround(CellLabels &cells, Point center)
    {
        Shares shares;
        forEachBit(m_world.rule.law().neighbors | centerBit, [&](int place) {
            const std::optional<Point> seen = m_world.rule.grid().cellSeenAt(center + offsetOfBit(place));
            const std::optional<std::size_t> found = seen ? cells.at(*seen) : std::nullopt;
            if (!found)
                return;
            const std::size_t label = leaderOf(*found);
            if (const auto same = std::ranges::find(shares, label, &Share::label); same != shares.end())
                same->cells |= 1U << place;
            else
                shares.append({label, 1U << place});
        });
        return shares;
    }

    /// Whether the groups, each alone, make the cell live just as often as they do together: once or never.
    static bool addsUp(const Shares &shares, const Transitions &rule)
    {
        Neighborhood all = 0;
        int alone = 0;
        for (const Share &share : shares) {
            all |= share.cells;
            alone += rule[share.cells] ? 1 : 0;
        }
        return alone == (rule[all] ? 1 : 0);
    }

    /// Joins the first two groups whose joining is enough; or, failing that, the last two.
    void joinFewest(const Shares &shares, const Transitions &rule)
    {
        for (qsizetype second = 1; second < shares.size(); ++second) {
            for (qsizetype first = 0; first < second; ++first) {
                Shares joined = shares;
                joined[first].cells |= std::exchange(joined[second].cells, 0);
                if (addsUp(joined, rule) || first == shares.size() - 2) {
                    join(shares[first].label, shares[second].label);
                    return;
                }
            }
        }
    }

    CellLabels next(CellLabels &cells, const Transitions &rule)
    {
        std::vector<Point> near;
        for (const auto &entry : cells.entries()) {
            for (int place = 0; place < 9; ++place) {
                if (const auto seen = m_world.rule.grid().cellSeenAt(entry.position + offsetOfBit(place)))
                    near.push_back(*seen);
            }
        }
        std::sort(near.begin(), near.end());
        near.erase(std::unique(near.begin(), near.end()), near.end());
        CellLabels result;
        for (const Point position : near) {
            Shares shares = sharesAround(cells, position);
            for (; !addsUp(shares, rule); shares = sharesAround(cells, position))
                joinFewest(shares, rule);
            for (const Share &share : shares) {
                if (rule[share.cells])
                    result.add(position, share.label);
            }
        }
        return result;
    }

    const World &m_world;
    CellLabels m_start;
    std::vector<std::size_t> m_leaders;
    bool m_hasJoined = false;
};

} // namespace

std::vector<std::vector<Point>> independentGroups(const World &world, Generation generations, Task *task)
{
    return Separator(world).separate(generations, task);
}

} // namespace rainbow
