#include "core/engines/hashlife/NodeStore.h"

namespace rainbow::hashlife {

NodeStore::NodeStore(std::unique_ptr<Leaves> leaves, ThreadTeam &team)
    : m_nodes(team.threadCount()), m_pairs(team.threadCount()), m_courses(team.threadCount()),
      m_leaves(std::move(leaves)), m_team(team), m_bottomLevel(m_leaves->level() + 1)
{
    remember(0, 0, Course::ofEmptySpace());
}

void NodeStore::nodesOf(int thread, std::span<const Children> squares, int level, Id *ids)
{
    const bool isBottom = level == m_bottomLevel;
    m_nodes.internAll(
        thread, squares, ids,
        [isBottom](const Node &node, const Children &key) {
            return sameWords(node.children, key) && node.facts.isBottom() == isBottom;
        },
        [isBottom](const Children &key) {
            return Node{key, 0, Facts(isBottom)};
        });
}

Id NodeStore::nodeOf(int thread, const Children &children, int level)
{
    Id id = 0;
    nodesOf(thread, {&children, 1}, level, &id);
    return id;
}

void NodeStore::pairsOf(int thread, std::span<const Layers> squares, int level, Id *ids)
{
    m_pairs.internAll(
        thread, squares, ids, [](const Pair &pair, const Layers &key) { return sameWords(pair.layers, key); },
        [level](const Layers &key) {
            return Pair{key, {}, 0, {}, level};
        });
}

void NodeStore::middlesOf(int thread, std::span<const Children> squares, int level, Id *ids)
{
    if (level == m_bottomLevel) {
        m_leaves->stepMiddles(thread, squares, {}, ids);
        return;
    }
    for (const Children &quarters : squares) {
        for (const Id id : quarters)
            m_nodes.prefetch(id);
    }
    std::array<Children, batchSize> middles;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        for (int quarter = 0; quarter < 4; ++quarter)
            middles[i][quarter] = childrenOf(squares[i][quarter])[3 - quarter];
    }
    nodesOf(thread, std::span(middles).first(squares.size()), level - 1, ids);
}

Id NodeStore::united(int thread, Layers layers, int level)
{
    if (!layers[0] || !layers[1])
        return layers[0] | layers[1];
    if (level < m_bottomLevel)
        return bitLeaves().united(thread, layers[0], layers[1]);
    Id id = 0;
    if (level > m_bottomLevel) {
        pairsOf(thread, {&layers, 1}, level, &id);
        if (m_pairs[id].united)
            return m_pairs[id].united;
    }
    Children children;
    for (int i = 0; i < 4; ++i)
        children[i] = united(thread, {childrenOf(layers[0])[i], childrenOf(layers[1])[i]}, level - 1);
    const Id whole = nodeOf(thread, children, level);
    if (id)
        m_pairs[id].united = whole;
    return whole;
}

Id NodeStore::remember(int thread, Id id, const Course &course)
{
    Id number = 0;
    m_courses.internAll(thread, std::span(&course, 1), &number);
    // Course 0 goes nowhere, which is always safe to say.
    number = number < Facts::mostCourses ? number : 0;
    m_nodes[id].facts.setCourse(number);
    return number;
}

Id NodeStore::findCourse(int thread, Square square, const std::function<void()> &poll)
{
    const Id id = square.id;
    const int level = square.level;
    const Children &quarters = childrenOf(id);
    if (level == m_bottomLevel)
        return remember(thread, id, Course::of(bitLeaves().rowsOf(quarters), bitLeaves()));
    poll();
    std::array<const Course *, 9> parts{};
    unsigned axes = level <= Course::highestLevel ? Course::ofEmptySpace().axes : 0;
    const auto include = [&](std::span<const Id> ids, std::initializer_list<int> places) {
        for (std::size_t i = 0; i < ids.size() && axes; ++i) {
            parts[places.begin()[i]] = &courseOf(thread, {ids[i], level - 1}, poll);
            axes &= parts[places.begin()[i]]->axes;
        }
    };
    include(quarters, {0, 2, 6, 8});
    if (axes) {
        std::array<Id, 5> between;
        nodesOf(thread,
                squaresBetween(childrenOf(quarters[0]), childrenOf(quarters[1]), childrenOf(quarters[2]),
                               childrenOf(quarters[3])),
                level - 1, between.data());
        include(between, {1, 3, 4, 5, 7});
    }
    return remember(thread, id, axes ? Course::of(parts, level) : Course());
}

std::size_t NodeStore::bytes() const
{
    return m_nodes.bytes() + m_pairs.bytes() + m_courses.bytes() + m_leaves->bytes();
}

void NodeStore::makeRoom()
{
    m_nodes.makeRoom(m_team);
    m_pairs.makeRoom(m_team);
    m_courses.makeRoom(m_team);
    m_leaves->makeRoom(m_team);
}

/// Level by level, so that it is known early which nodes will be read.
void NodeStore::mark(std::span<const Square> roots, bool keepsResults, Marks &nodes, Marks &leaves)
{
    constexpr std::size_t levels = rootLevel + 4;
    constexpr std::size_t lookahead = 16;
    std::array<std::vector<Id>, levels> found;
    const auto reach = [&](Id id, int level) {
        if (level < m_bottomLevel)
            leaves.add(id);
        else if (nodes.add(id))
            found[level].push_back(id);
    };
    for (const Square root : roots)
        reach(root.id, root.level);
    std::array<std::vector<Id>, levels> solvedPairs;
    for (Id id = 1; keepsResults && id < m_pairs.end(); ++id) {
        if (m_pairs[id].facts.tag() != noResult)
            solvedPairs[m_pairs[id].level].push_back(id);
    }
    for (int level = levels - 1; level >= m_bottomLevel; --level) {
        for (const Id id : solvedPairs[level]) {
            const Pair &pair = m_pairs[id];
            for (int i = 0; i < 2 && nodes.has(pair.layers[0]) && nodes.has(pair.layers[1]); ++i)
                reach(pair.result[i], level - 1);
        }
        const std::vector<Id> ids = std::move(found[level]);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            m_nodes.prefetch(ids[std::min(i + lookahead, ids.size() - 1)]);
            const Node &node = m_nodes[ids[i]];
            for (const Id child : node.children)
                reach(child, level - 1);
            if (keepsResults && node.facts.tag() != noResult)
                reach(node.result, level - 1);
        }
    }
}

void NodeStore::collect(std::span<const Square> roots, bool keepsResults)
{
    Marks nodes(m_nodes.end());
    Marks leaves(m_leaves->end());
    mark(roots, keepsResults, nodes, leaves);
    m_leaves->keepOnly(leaves, m_team);
    m_nodes.keepOnly([&](Id id) { return nodes.has(id); }, m_team);
    for (Id id = 1; id < m_nodes.end(); ++id) {
        Node &node = m_nodes[id];
        node.facts.forgetCourse();
        if (node.facts.tag() != noResult && !(node.facts.isBottom() ? leaves : nodes).has(node.result))
            node.facts.forgetResult();
    }
    m_pairs.keepOnly(
        [&](Id id) {
            Pair &pair = m_pairs[id];
            pair.united = 0;
            return pair.facts.tag() != noResult && nodes.has(pair.layers[0]) && nodes.has(pair.layers[1]) &&
                   nodes.has(pair.result[0]) && nodes.has(pair.result[1]);
        },
        m_team);
    m_courses.keepOnly([](Id) { return false; }, m_team);
    m_nodes[0].facts.forgetCourse();
    remember(0, 0, Course::ofEmptySpace());
}

} // namespace rainbow::hashlife
