#include "core/choice/AutoAutomaton.h"

#include "core/base/Stopwatch.h"
#include "core/choice/TileEngines.h"
#include "core/choice/WorldProfile.h"

namespace rainbow {

AutoAutomaton::AutoAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources)
{
}

void AutoAutomaton::sample(const Viewport &viewport, Samples &samples) const
{
    if (m_active)
        m_active->sample(viewport, samples);
    else
        Automaton::sample(viewport, samples);
}

void AutoAutomaton::beginExposure(const Pattern &earlier)
{
    if (!m_tiles) {
        if (!profileFor(snapshot()).fitsTiles)
            throwMemoryLimit();
        orThrow(switchTo(Move::Tiles));
    }
    m_tiles->beginExposure(earlier);
}

void AutoAutomaton::endExposure()
{
    if (m_tiles)
        m_tiles->endExposure();
}

WorldProfile AutoAutomaton::profileFor(const Pattern &cells) const
{
    return profileOf(cells, rule(), !constantColor(cells), resources().memoryBytes);
}

void AutoAutomaton::dropIdleEngines()
{
    if (m_active != m_tiles.get())
        m_tiles.reset();
    if (m_hashLife && m_active != m_hashLife.get() && m_hashLife->bytes() > resources().memoryBytes / 16)
        m_hashLife.reset();
}

Result<> AutoAutomaton::loadInto(Move engine, const Pattern &cells, Generation generation)
{
    if (engine == Move::Tiles && !m_tiles)
        m_tiles = makeTiles(rule(), inheritance(), resources());
    if (engine == Move::HashLife && !m_hashLife)
        m_hashLife =
            std::make_unique<HashLifeAutomaton>(rule().withGrid({}).value(), inheritance(), resources());
    Automaton *chosen = engine == Move::Tiles ? m_tiles.get() : m_hashLife.get();
    Result<> loaded = chosen->load(cells, generation);
    if (loaded) {
        m_active = chosen;
        m_held = {};
    }
    dropIdleEngines();
    return loaded;
}

void AutoAutomaton::replaceCells(const Pattern &cells, Generation generation)
{
    const WorldProfile profile = profileFor(cells);
    // Tiles would be slow to load, and mostly alike or mostly empty.
    const bool isVast = profile.blocks > 2048 && !profile.isCrowded;
    const Move first =
        (isVast || !profile.fitsTiles) && profile.openGenerations > 0 ? Move::HashLife : Move::Tiles;
    orThrow(loadInto(first, cells, generation));
    m_policy = EnginePolicy(profile, first);
}

Result<> AutoAutomaton::switchTo(Move engine)
{
    const Stopwatch clock;
    // The one goes before the other comes, so that together they stay within the limit.
    m_held = snapshot();
    m_active = nullptr;
    dropIdleEngines();
    Result<> loaded = loadInto(engine, Pattern(m_held), generation());
    if (loaded)
        m_policy.noteSwitch(engine, clock.seconds());
    return loaded;
}

/// Times `tiles` on a copy, which leaves `hashlife` in step with what it has learnt.
void AutoAutomaton::probe(double seconds, const Monitor &monitor)
{
    const auto tiles = makeTiles(rule(), inheritance(), {resources().threads, resources().memoryBytes / 4});
    const auto goesOn = [&](const Progress &) { return monitor({generation(), true}); };
    std::optional<double> cost;
    if (tiles->load(snapshot(), generation()) && tiles->advance(EnginePolicy::untilTilesSleep, goesOn)) {
        const Stopwatch clock;
        const Generation start = tiles->generation();
        if (tiles->advance(1024, [&](const Progress &progress) {
                return goesOn(progress) && clock.seconds() < seconds;
            }))
            cost = clock.seconds() / static_cast<double>(tiles->generation() - start);
    }
    m_policy.noteProbe(cost);
}

Result<> AutoAutomaton::take(const EnginePolicy::Turn &turn, Generation target, const Monitor &monitor)
{
    Generation count = target - generation();
    if (turn.move == Move::HashLife && !rule().grid().isUnbounded() && count > m_policy.openGenerations())
        count =
            static_cast<Generation>(std::bit_floor(static_cast<std::uint64_t>(m_policy.openGenerations())));
    const Stopwatch clock;
    Result<> result = m_active->advance(
        count, [&](const Progress &progress) { return monitor(progress) && clock.seconds() < turn.seconds; });
    m_policy.noteTurn(clock.seconds(), m_active->generation() - generation());
    setGeneration(m_active->generation());
    return result;
}

void AutoAutomaton::runTo(Generation target, const Monitor &monitor)
{
    if (isExposing()) {
        orThrow(take({Move::Tiles, std::numeric_limits<double>::infinity()}, target, monitor));
        return;
    }
    bool goesOn = true;
    const Monitor watch = [&](const Progress &progress) {
        goesOn = goesOn && monitor(progress);
        return goesOn;
    };
    Error lastError{ErrorKind::Limit, {}};
    while (goesOn && generation() < target) {
        const Generation left = target - generation();
        if (m_policy.next(left).move != m_policy.leader()) {
            const Stopwatch clock;
            const WorldProfile profile = profileFor(snapshot());
            m_policy.noteProfile(profile, left, clock.seconds());
        }
        const EnginePolicy::Turn turn = m_policy.next(left);
        if (turn.move == Move::Probe) {
            probe(turn.seconds, watch);
            continue;
        }
        Result<> result;
        if (turn.move == Move::HashLife && m_policy.openGenerations() == 0)
            result = failure(lastError);
        else if (!m_active || turn.move != m_policy.leader())
            result = switchTo(turn.move);
        else
            result = take(turn, target, watch);
        if (result)
            continue;
        lastError = result.error();
        if (!m_policy.noteFailure(turn.move))
            orThrow(result);
    }
}

} // namespace rainbow
