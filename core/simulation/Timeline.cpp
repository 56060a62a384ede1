#include "core/simulation/Timeline.h"

namespace rainbow {
namespace {

constexpr std::size_t mostCheckpoints = 2048;

std::size_t bytesOf(const std::vector<Checkpoint> &edits)
{
    std::size_t total = 0;
    for (const Checkpoint &edit : edits)
        total += edit.bytes;
    return total;
}

} // namespace

void Timeline::setMemory(std::size_t bytes)
{
    m_memory = bytes;
    thin();
}

void Timeline::take(EditHistory history)
{
    m_history = std::make_shared<EditHistory>(std::move(history));
    m_checkpoints.clear();
    m_furthest = m_history->edits.back().world.generation;
}

void Timeline::recordEdit(const World &world)
{
    if (world.generation <= m_history->start.generation) {
        restart(world);
        return;
    }
    EditHistory history{m_history->start, m_history->edits};
    auto &edits = history.edits;
    std::erase_if(edits, [&](const Checkpoint &edit) { return edit.world.generation >= world.generation; });
    edits.push_back({world, world.cells.bytesBeyond(edits.empty() ? Pattern() : edits.back().world.cells)});
    while (edits.size() > 1 && (edits.size() > EditHistory::mostEdits || bytesOf(edits) > m_memory / 2))
        edits.erase(edits.begin());
    m_history = std::make_shared<EditHistory>(std::move(history));
    dropCheckpointsFrom(world.generation);
    m_checkpoints.erase(m_checkpoints.begin(), m_checkpoints.lower_bound(earliest()));
    m_furthest = world.generation;
    thin();
}

void Timeline::restore(const Moment &moment)
{
    if (moment.history != m_history) {
        m_history = moment.history;
        m_checkpoints.clear();
        m_furthest = m_history->edits.back().world.generation;
    }
    reach(moment.world.generation);
}

bool Timeline::branchAt(Generation generation)
{
    if (m_history->edits.back().world.generation <= generation)
        return false;
    m_history = std::make_shared<EditHistory>(m_history->branchedAt(generation));
    dropCheckpointsFrom(generation + 1);
    m_furthest = generation;
    return true;
}

void Timeline::dropCheckpointsFrom(Generation generation)
{
    m_checkpoints.erase(m_checkpoints.lower_bound(generation), m_checkpoints.end());
}

void Timeline::keep(const World &world)
{
    const World &previous = latestBefore(world.generation);
    if (previous.generation == world.generation)
        return;
    m_checkpoints[world.generation] = {world, world.cells.bytesBeyond(previous.cells)};
    thin();
}

/// Drops every other checkpoint until the rest fit. Older ones have been through more rounds, so the recent
/// past stays quickest to reach.
void Timeline::thin()
{
    while (!m_checkpoints.empty() && (bytes() > m_memory || m_checkpoints.size() > mostCheckpoints)) {
        for (auto entry = m_checkpoints.begin(); entry != m_checkpoints.end();) {
            entry = m_checkpoints.erase(entry);
            if (entry == m_checkpoints.end())
                break;
            Checkpoint &kept = (entry++)->second;
            kept.bytes = kept.world.cells.bytesBeyond(latestBefore(kept.world.generation - 1).cells);
        }
    }
}

const World &Timeline::latestBefore(Generation generation) const
{
    const World *latest = &m_history->edits.front().world;
    for (const Checkpoint &edit : m_history->edits) {
        if (edit.world.generation <= generation)
            latest = &edit.world;
    }
    const auto after = m_checkpoints.upper_bound(generation);
    return after != m_checkpoints.begin() && std::prev(after)->first > latest->generation
               ? std::prev(after)->second.world
               : *latest;
}

std::vector<World> Timeline::keptBefore(Generation generation) const
{
    std::map<Generation, const World *> all;
    for (const auto &[at, checkpoint] : m_checkpoints)
        all[at] = &checkpoint.world;
    for (const Checkpoint &edit : m_history->edits)
        all[edit.world.generation] = &edit.world;
    std::vector<World> kept;
    for (const auto &[at, world] : all) {
        if (at < generation)
            kept.push_back(*world);
    }
    return kept;
}

std::size_t Timeline::bytes() const
{
    std::size_t total = bytesOf(m_history->edits) + bytesOf(m_history->leftBehind);
    for (const auto &entry : m_checkpoints)
        total += entry.second.bytes;
    return total;
}

} // namespace rainbow
