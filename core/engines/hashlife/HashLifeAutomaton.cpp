#include "core/engines/hashlife/HashLifeAutomaton.h"

#include "core/engines/hashlife/ColoredLeaves.h"
#include "core/engines/hashlife/LayerChoice.h"
#include "core/engines/hashlife/Leaper.h"
#include "core/engines/hashlife/PlainLeaves.h"
#include "core/engines/hashlife/StateLeaves.h"

#include <QScopeGuard>

namespace rainbow {

using hashlife::Root;
using hashlife::Square;

/// All that depends on the kind of leaves, and so is made anew when a world gains or loses its colours.
struct HashLifeAutomaton::State {
    State(std::unique_ptr<hashlife::Leaves> leaves, int threads)
        : team(threads), tree(std::move(leaves), team)
    {
    }

    ThreadTeam team;
    hashlife::Tree tree;
    hashlife::Leaper leaper{tree.store(), team};
    hashlife::LayerChoice layerChoice;
    Root root;
    std::optional<Color> plainColor;
    std::size_t nextCollection = 0;
};

namespace {

std::vector<Square> squaresOf(std::initializer_list<Root> roots)
{
    std::vector<Square> squares;
    for (const Root &root : roots) {
        for (const hashlife::Id id : root.layers)
            squares.push_back({id, root.level});
    }
    return squares;
}

} // namespace

HashLifeAutomaton::HashLifeAutomaton(const Rule &rule, Inheritance inheritance, Resources resources,
                                     Layering layering)
    : Automaton(rule, inheritance, resources), m_snapshot(Pattern()), m_layering(layering)
{
}

HashLifeAutomaton::~HashLifeAutomaton() = default;

QString HashLifeAutomaton::refusal(const Rule &rule)
{
    if (!rule.grid().isUnbounded())
        return Tr::tr("it runs only on an unbounded grid");
    const Law &law = rule.law();
    return law.stepsRows() && law.reach() == 1 && !law.rowWritten({}, 0) ? QString()
                                                                         : refusalUnlessLocal(rule);
}

std::size_t HashLifeAutomaton::bytes() const
{
    return m_state ? m_state->tree.store().bytes() : 0;
}

bool HashLifeAutomaton::canLayer() const
{
    return m_layering != Layering::Never && rule().law().fades() && rule().states() == 2 &&
           rule().periodInTime() == 1;
}

bool HashLifeAutomaton::isLayered() const
{
    return canLayer() && (m_layering == Layering::Always || (m_state && m_state->layerChoice.isLayered()));
}

std::unique_ptr<HashLifeAutomaton::State> HashLifeAutomaton::makeState(std::optional<Color> plainColor)
{
    const int threads = resources().threads;
    std::unique_ptr<hashlife::Leaves> leaves;
    if (plainColor)
        leaves = std::make_unique<hashlife::PlainLeaves>(rule(), *plainColor, threads);
    else if (rule().law().fades())
        leaves = std::make_unique<hashlife::ColoredLeaves>(rule(), inheritance(), threads);
    else
        leaves = std::make_unique<hashlife::StateLeaves>(rule(), inheritance(), threads);
    auto state = std::make_unique<State>(std::move(leaves), threads);
    state->plainColor = plainColor;
    state->nextCollection = std::min(resources().memoryBytes / 4 * 3, std::size_t{192} << 20);
    return state;
}

void HashLifeAutomaton::replaceCells(const Pattern &cells, Generation)
{
    const std::optional<Color> plainColor =
        rule().law().fades() && rule().states() == 2 ? constantColor(cells) : std::nullopt;
    std::unique_ptr<State> fresh;
    if (!m_state || m_state->plainColor != plainColor)
        fresh = makeState(plainColor);
    State &state = fresh ? *fresh : *m_state;
    const Root root = state.tree.rootOf(cells);
    if (state.tree.store().bytes() > state.nextCollection)
        collect(state, squaresOf({state.root, root}));
    state.root = root;
    if (fresh)
        m_state = std::move(fresh);
    m_snapshot = cells;
    m_highestPower.reset();
}

Pattern HashLifeAutomaton::snapshot() const
{
    if (!m_snapshot)
        m_snapshot = m_state->tree.patternOf(m_state->root);
    return *m_snapshot;
}

template <class Roots>
bool HashLifeAutomaton::collect(State &state, const Roots &roots)
{
    // The rest of the limit is for snapshots and for the tables' growth.
    const std::size_t ceiling = resources().memoryBytes / 4 * 3;
    const auto isCrowded = [&] { return state.tree.store().bytes() > ceiling / 2; };
    state.tree.collect(roots, true);
    const bool keepsResults = !isCrowded();
    if (!keepsResults)
        state.tree.collect(roots, false);
    // Any fuller, it would do little but collect, and leave no room for the snapshot that saves it.
    if (isCrowded())
        throwMemoryLimit();
    state.nextCollection = std::min(ceiling, state.nextCollection * 2);
    return keepsResults;
}

HashLifeAutomaton::Outcome HashLifeAutomaton::leap(int power, const Monitor &monitor)
{
    State &state = *m_state;
    hashlife::Tree &tree = state.tree;
    if (!isLayered())
        state.root = tree.inOneLayer(state.root);
    // The result is the central half, and cells spread by up to an eighth of the side.
    Root square = tree.enlarged(tree.enlarged(state.root));
    while (square.level < power + 3)
        square = tree.enlarged(square);
    const hashlife::Leap leap{power, static_cast<int>(floorMod(generation(), rule().periodInTime())),
                              canLayer()};

    bool isStopped = false;
    const std::function<bool()> goesOn = [&] {
        isStopped = !monitor({generation(), true});
        return !isStopped && bytes() <= state.nextCollection;
    };
    std::optional<Root> result;
    for (int losses = 0; !result;) {
        std::vector<Square> roots = squaresOf({state.root, square});
        result = state.leaper.tryLeap(square, leap, isLayered(), goesOn, roots);
        if (isStopped)
            return Outcome::Stopped;
        if (!result && bytes() > state.nextCollection) {
            const Result<> fits = attempt([&] { losses += collect(state, roots) ? 0 : 1; });
            // A leap that keeps losing its results would take for ever.
            if ((power > 0 || state.layerChoice.isLayered()) && (!fits || losses > 3))
                return Outcome::TooLong;
            orThrow(fits);
            if (losses > 64)
                throwMemoryLimit();
        }
        tree.store().makeRoom();
    }

    const Root next = tree.shrunk(*result);
    if (next.level >= rootLevel)
        requireRoomAround(next.level == rootLevel ? tree.patternOf(next).bounds() : Rect::everything(), 1);
    state.root = next;
    m_snapshot.reset();
    setGeneration(generation() + (Generation{1} << power));
    state.layerChoice.noteLeap(state.leaper.takeEffort(), std::ldexp(1.0, power));
    return Outcome::Done;
}

void HashLifeAutomaton::runTo(Generation target, const Monitor &monitor)
{
    if (!m_state)
        replaceCells({}, generation());
    // A very short leap costs nearly as much as this one.
    constexpr int firstPower = 6;
    const auto left = [&] { return static_cast<std::uint64_t>(target - generation()); };
    int highest = m_highestPower.value_or(std::min(firstPower, std::countr_zero(left())));
    const auto remember = qScopeGuard([&] { m_highestPower = highest; });
    while (generation() < target) {
        const int power = std::min<int>(highest, std::bit_width(left()) - 1);
        const Outcome outcome = leap(power, monitor);
        if (outcome == Outcome::Stopped)
            return;
        if (outcome == Outcome::TooLong) {
            highest = std::max(power - 2, 0);
            m_state->layerChoice.giveUp();
            continue;
        }
        // Leaps only grow, each as soon as it divides what is left: a short one at the end would have to
        // work out a grown world afresh.
        if (power == highest && !((left() >> power) & 1))
            ++highest;
        if (!monitor({generation()}))
            return;
    }
}

} // namespace rainbow
