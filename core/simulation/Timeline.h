#pragma once

#include "core/model/EditHistory.h"

#include <map>

namespace rainbow {

/// A world with its past; what undo goes back to.
struct Moment {
    World world;
    std::shared_ptr<const EditHistory> history;
    quint64 revision = 0; ///< Changes with each edit, and not with running.
};

/// Lets any generation from the start to the furthest be reached again, by checkpoints and replay.
class Timeline
{
public:
    static constexpr std::size_t defaultMemory = std::size_t{256} << 20;

    explicit Timeline(std::size_t memoryBytes = defaultMemory) : m_memory(memoryBytes) { restart({}); }

    void setMemory(std::size_t bytes);
    void restart(const World &world) { take(EditHistory::startingAt(world)); }
    /// Forgets every generation after the history's last followed edit.
    void take(EditHistory history);
    /// Forgets what came after the world's generation.
    void recordEdit(const World &world);
    void restore(const Moment &moment);
    /// Running on from before an edit leaves that edit, and what followed it, behind. True if it did.
    bool branchAt(Generation generation);

    void reach(Generation generation) { m_furthest = std::max(m_furthest, generation); }
    void keep(const World &world);
    /// The latest kept world that is not after `generation`, which is at least earliest().
    const World &latestBefore(Generation generation) const;

    /// All that are kept from before `generation`, in order.
    std::vector<World> keptBefore(Generation generation) const;
    const std::shared_ptr<const EditHistory> &history() const { return m_history; }
    Generation earliest() const { return m_history->earliest(); }
    Generation furthest() const { return m_furthest; }
    std::size_t bytes() const;

private:
    void dropCheckpointsFrom(Generation generation);
    void thin();

    std::size_t m_memory;
    std::shared_ptr<const EditHistory> m_history;
    std::map<Generation, Checkpoint> m_checkpoints;
    Generation m_furthest = 0;
};

} // namespace rainbow
