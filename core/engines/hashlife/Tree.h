#pragma once

#include "core/engines/hashlife/PatternBridge.h"

namespace rainbow::hashlife {

/// A whole world: a square around the origin, in one layer or two.
struct Root {
    Layers layers{};
    int level = blockShift + 1;
};

/// A store, and the means to take whole worlds into it, out of it, and to other sizes.
class Tree
{
public:
    Tree(std::unique_ptr<Leaves> leaves, ThreadTeam &team) : m_store(std::move(leaves), team) {}

    NodeStore &store() { return m_store; }
    Root rootOf(const Pattern &cells) noexcept(false);
    Pattern patternOf(Root root) noexcept(false);
    Root inOneLayer(Root root) noexcept(false);
    Root enlarged(Root root) noexcept(false);
    /// The smallest centred square that holds it all, but no smaller than four of a Pattern's blocks.
    Root shrunk(Root root) noexcept(false);
    void collect(std::span<const Square> roots, bool keepsResults) noexcept(false);

private:
    NodeStore m_store;
    PatternBridge m_bridge{m_store};
};

} // namespace rainbow::hashlife
