#pragma once

#include "core/engines/hashlife/NodeStore.h"
#include "core/model/Pattern.h"

#include <unordered_map>

namespace rainbow::hashlife {

/// Converts between a Pattern's tree and the store's, and remembers the pairs, so that a frame or an edit
/// costs only as much as is new.
class PatternBridge
{
public:
    explicit PatternBridge(NodeStore &store) : m_store(store) {}

    /// With a colour, leaves are bare bitmaps that stand for live cells of it.
    void setPlainColor(std::optional<Color> color);
    std::optional<Color> plainColor() const { return m_plainColor; }
    Id toStore(const NodePtr &node);
    NodePtr toPattern(Id id);
    /// Must follow a collection, which makes the ids stale.
    void forget();
    /// Forgets, if the pairs have come to hold much memory.
    void trim();

private:
    Id squareToStore(const Block &block, const std::array<Cell, blockArea> &values, Point corner, int level);
    void drawSquare(Id id, Point corner, int level, BlockDraft &draft) const;
    void remember(Id id, const NodePtr &node);

    NodeStore &m_store;
    std::optional<Color> m_plainColor = white;
    std::unordered_map<Id, NodePtr> m_nodes;
    std::unordered_map<NodePtr, Id> m_ids;
    std::size_t m_bytes = 0;
};

} // namespace rainbow::hashlife
