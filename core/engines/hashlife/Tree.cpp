#include "core/engines/hashlife/Tree.h"

namespace rainbow::hashlife {

Root Tree::rootOf(const Pattern &cells)
{
    return shrunk({{m_store.withRoom([&] { return m_bridge.toStore(cells.root()); }), 0}, rootLevel});
}

Pattern Tree::patternOf(Root root)
{
    const Children parts = m_store.childrenOf(inOneLayer(root).layers[0]);
    m_bridge.trim();
    Quad quadrants;
    for (int i = 0; i < 4; ++i) {
        quadrants[i] = m_bridge.toPattern(parts[i], root.level - 1);
        while (quadrants[i] && quadrants[i]->level < rootLevel - 1) {
            Quad padded;
            padded[3 - i] = quadrants[i];
            quadrants[i] = makeNode(padded);
        }
    }
    return Pattern(makeNode(quadrants));
}

Root Tree::inOneLayer(Root root)
{
    return {{m_store.withRoom([&] { return m_store.united(0, root.layers, root.level); }), 0}, root.level};
}

Root Tree::enlarged(Root root)
{
    for (Id &id : root.layers) {
        std::array<Children, 4> padded{};
        for (int i = 0; i < 4; ++i)
            padded[i][3 - i] = m_store.childrenOf(id)[i];
        id = m_store.withRoom([&] {
            Children quarters;
            m_store.nodesOf(0, padded, root.level, quarters.data());
            return m_store.nodeOf(0, quarters, root.level + 1);
        });
    }
    ++root.level;
    return root;
}

Root Tree::shrunk(Root root)
{
    const auto fitsMiddle = [this](Id id) {
        for (int i = 0; i < 4; ++i) {
            Children outer = m_store.childrenOf(m_store.childrenOf(id)[i]);
            outer[3 - i] = 0;
            if (!sameWords(outer, {}))
                return false;
        }
        return true;
    };
    for (; root.level > blockShift + 1 && std::ranges::all_of(root.layers, fitsMiddle); --root.level) {
        const std::array quarters{m_store.childrenOf(root.layers[0]), m_store.childrenOf(root.layers[1])};
        m_store.withRoom([&] { m_store.middlesOf(0, quarters, root.level, root.layers.data()); });
    }
    return root;
}

void Tree::collect(std::span<const Square> roots, bool keepsResults)
{
    m_bridge.forget();
    m_store.collect(roots, keepsResults);
}

} // namespace rainbow::hashlife
