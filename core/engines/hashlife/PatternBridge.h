#pragma once

#include "core/engines/hashlife/NodeStore.h"
#include "core/model/Pattern.h"

#include <QHash>

namespace rainbow::hashlife {

/// Converts between a Pattern's tree and the store's, and remembers the pairs, so that a frame or an edit
/// costs only as much as is new.
class PatternBridge
{
public:
    explicit PatternBridge(NodeStore &store) : m_store(store) {}

    /// May throw TableFull.
    Id toStore(const NodePtr &node) noexcept(false);
    NodePtr toPattern(Id id, int level);
    /// Must follow a collection, which makes the ids stale.
    void forget();
    /// Forgets, if the pairs have come to hold much memory.
    void trim();

private:
    /// A block has at most 8×8 leaves.
    using BlockLeaves = std::array<Id, 64>;

    Id blockToStore(const Block &block) noexcept(false);
    NodePtr blockToPattern(Id id) const;
    void remember(Id id, const NodePtr &node);

    NodeStore &m_store;
    QHash<Id, NodePtr> m_nodes;
    QHash<const PatternNode *, std::pair<Id, NodePtr>> m_ids;
    std::size_t m_bytes = 0;
};

} // namespace rainbow::hashlife
