#include "core/engines/hashlife/HashLifeAutomaton.h"

namespace rainbow {
namespace {

using hashlife::Children;
using hashlife::leafLevel;

struct LeapStopped {
};
struct LeapTooLong {
};

} // namespace

HashLifeAutomaton::HashLifeAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources), m_bridge(m_store)
{
    if (rule.law().fades())
        m_bitStepper.emplace(m_store, rule, inheritance);
    else
        m_stateStepper.emplace(m_store, rule, inheritance);
    m_nextCollection = std::min(this->resources().memoryBytes / 4 * 3, std::size_t{192} << 20);
}

QString HashLifeAutomaton::refusal(const Rule &rule)
{
    if (!rule.grid().isUnbounded())
        return Tr::tr("it runs only on an unbounded grid");
    const Law &law = rule.law();
    return law.stepsRows() && law.reach() == 1 && !law.rowWritten({}, 0) ? QString()
                                                                         : refusalUnlessLocal(rule);
}

void HashLifeAutomaton::replaceCells(const Pattern &cells, Generation)
{
    const std::optional<Color> before = m_bridge.plainColor();
    m_bridge.setPlainColor(m_bitStepper && rule().states() == 2 ? constantColor(cells) : std::nullopt);
    const Square root = shrunk({m_bridge.toStore(cells.root()), rootLevel});
    if (bytes() > m_nextCollection) {
        const Result<> fits = attempt([&] { collect({m_root, root}); });
        if (!fits)
            m_bridge.setPlainColor(before);
        orThrow(fits);
    }
    m_root = root;
    m_snapshot = cells;
    m_highestPower = 0;
}

Pattern HashLifeAutomaton::toPattern(Square square) const
{
    if (!square.id)
        return {};
    m_bridge.trim();
    Quad quadrants;
    for (int i = 0; i < 4; ++i) {
        quadrants[i] = m_bridge.toPattern(m_store.node(square.id).children[i]);
        while (quadrants[i] && quadrants[i]->level < rootLevel - 1) {
            Quad padded;
            padded[3 - i] = quadrants[i];
            quadrants[i] = makeNode(padded);
        }
    }
    return Pattern(makeNode(quadrants));
}

Pattern HashLifeAutomaton::snapshot() const
{
    if (!m_snapshot)
        m_snapshot = toPattern(m_root);
    return *m_snapshot;
}

HashLifeAutomaton::Square HashLifeAutomaton::enlarged(Square square)
{
    const Children parts = m_store.node(square.id).children;
    const auto padded = [&](int i) {
        Children children{};
        children[3 - i] = parts[i];
        return m_store.nodeOf(children, square.level);
    };
    return {m_store.nodeOf({padded(0), padded(1), padded(2), padded(3)}, square.level + 1), square.level + 1};
}

/// The smallest centred square that holds it all, but no smaller than four of a Pattern's blocks.
HashLifeAutomaton::Square HashLifeAutomaton::shrunk(Square square)
{
    while (square.level > blockShift + 1) {
        const Square inner{middleOf(m_store.node(square.id).children, square.level), square.level - 1};
        if (enlarged(inner).id != square.id)
            break;
        square = inner;
    }
    return square;
}

inline HashLifeAutomaton::Id HashLifeAutomaton::leavesAfter(const Children &leaves, int generations)
{
    return m_bitStepper ? m_bitStepper->middleAfter(leaves, generations, m_parity)
                        : m_stateStepper->middleAfter(leaves, generations, m_parity);
}

/// The central half of the square of `level` that these would make.
HashLifeAutomaton::Id HashLifeAutomaton::middleOf(const Children &children, int level)
{
    if (level == leafLevel + 1)
        return leavesAfter(children, 0);
    const auto inner = [&](int i) { return m_store.node(children[i]).children[3 - i]; };
    return m_store.nodeOf({inner(0), inner(1), inner(2), inner(3)}, level - 1);
}

/// The central half of a square, 2^m_power generations on, or a quarter of its side if that is less.
inline HashLifeAutomaton::Id HashLifeAutomaton::resultOf(Id id, int level)
{
    const auto tag = static_cast<std::uint8_t>(1 + m_parity + 2 * std::min(level - 2, m_power));
    if (!id || m_store.node(id).resultTag == tag)
        return m_store.node(id).result;
    const Id result = level == leafLevel + 1
                          ? leavesAfter(m_store.node(id).children, 1 << std::min(level - 2, m_power))
                          : computeResult(id, level);
    m_store.node(id).result = result;
    m_store.node(id).resultTag = tag;
    return result;
}

HashLifeAutomaton::Id HashLifeAutomaton::computeResult(Id id, int level)
{
    Frame &frame = m_frames[level];
    frame = {id};
    if (++m_computed % 64 == 0)
        stopOrCollect(level);

    // Nine overlapping squares of half the size cover it. Their results make four, whose results make its
    // own.
    const Children parts = m_store.node(id).children;
    const Children nw = m_store.node(parts[0]).children;
    const Children ne = m_store.node(parts[1]).children;
    const Children sw = m_store.node(parts[2]).children;
    const Children se = m_store.node(parts[3]).children;
    const std::array<Children, 5> between{{{nw[1], ne[0], nw[3], ne[2]},
                                           {nw[2], nw[3], sw[0], sw[1]},
                                           {nw[3], ne[2], sw[1], se[0]},
                                           {ne[2], ne[3], se[0], se[1]},
                                           {sw[1], se[0], sw[3], se[2]}}};
    m_store.nodesOf(between, level - 1, frame.squares.data());
    for (int i = 0; i < 4; ++i)
        frame.results[i] = resultOf(parts[i], level - 1);
    for (int i = 0; i < 5; ++i)
        frame.results[4 + i] = resultOf(frame.squares[i], level - 1);

    const auto [northWest, northEast, southWest, southEast, north, west, middle, east, south] = frame.results;
    const std::array<Children, 4> halfway{{{northWest, north, west, middle},
                                           {north, northEast, middle, east},
                                           {west, middle, southWest, south},
                                           {middle, east, south, southEast}}};
    const bool runsOn = level - 2 <= m_power;
    if (runsOn)
        m_store.nodesOf(halfway, level - 1, frame.squares.data());
    Children result{};
    for (int i = 0; i < 4; ++i)
        frame.results[i] = result[i] =
            runsOn ? resultOf(frame.squares[i], level - 1) : middleOf(halfway[i], level - 1);
    return m_store.nodeOf(result, level - 1);
}

/// The one place in a leap where it may stop, or collect garbage.
void HashLifeAutomaton::stopOrCollect(int level)
{
    if (!(*m_monitor)({generation(), true}))
        throw LeapStopped{};
    if (bytes() <= m_nextCollection)
        return;
    std::vector<Square> roots{m_root};
    for (; level <= m_topLevel; ++level) {
        roots.push_back({m_frames[level].whole, level});
        for (const Id id : m_frames[level].squares)
            roots.push_back({id, level - 1});
        for (const Id id : m_frames[level].results)
            roots.push_back({id, level - 2});
    }
    const Result<> fits = attempt([&] { collect(roots); });
    // A leap that keeps losing its results would take for ever.
    if (m_power > 0 && (!fits || m_hardCollections > 3))
        throw LeapTooLong{};
    orThrow(fits);
}

void HashLifeAutomaton::collect(const std::vector<Square> &roots)
{
    // The rest of the limit is for snapshots and for the tables' growth.
    const std::size_t ceiling = resources().memoryBytes / 4 * 3;
    m_bridge.forget();
    if (m_stateStepper)
        m_stateStepper->forget();
    m_store.collect(roots, true);
    if (bytes() > ceiling / 2) {
        m_store.collect(roots, false);
        ++m_hardCollections;
    }
    // Any fuller, it would do little but collect, and leave no room for the snapshot that saves it.
    if (bytes() > ceiling / 2)
        throwMemoryLimit();
    m_nextCollection = std::min(ceiling, m_nextCollection * 2);
}

void HashLifeAutomaton::leap(int power)
{
    m_power = power;
    m_parity = static_cast<int>(floorMod(generation(), rule().periodInTime()));
    m_hardCollections = 0;
    // The result is the central half, and cells spread by up to an eighth of the side.
    Square square = enlarged(enlarged(m_root));
    while (square.level < power + 3)
        square = enlarged(square);
    m_topLevel = square.level;
    const Square next = shrunk({resultOf(square.id, square.level), square.level - 1});
    if (next.level >= rootLevel)
        requireRoomAround(next.level == rootLevel ? toPattern(next).bounds() : Rect::everything(), 1);
    m_root = next;
    m_snapshot.reset();
    setGeneration(generation() + (Generation{1} << power));
}

void HashLifeAutomaton::runTo(Generation target, const Monitor &monitor)
{
    m_monitor = &monitor;
    while (generation() < target) {
        const int power = std::min<int>(
            m_highestPower, std::bit_width(static_cast<std::uint64_t>(target - generation())) - 1);
        try {
            leap(power);
        } catch (const LeapStopped &) {
            return;
        } catch (const LeapTooLong &) {
            m_highestPower = std::max(power - 2, 0);
            continue;
        }
        // Leaps only grow, each as soon as it divides what is left: a short one at the end would have to
        // work out a grown world afresh.
        if (power == m_highestPower && !(((target - generation()) >> power) & 1))
            ++m_highestPower;
        if (!monitor({generation()}))
            return;
    }
}

} // namespace rainbow
