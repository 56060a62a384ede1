#include "core/choice/AutoAutomaton.h"

#include "core/choice/TileEngines.h"

#include <QElapsedTimer>

namespace rainbow {
namespace {

constexpr Generation shortestLeapWorthTrying = 64;

class Stopwatch
{
public:
    Stopwatch() { m_timer.start(); }
    double seconds() const { return static_cast<double>(m_timer.nsecsElapsed()) * 1e-9; }

private:
    QElapsedTimer m_timer;
};

} // namespace

AutoAutomaton::AutoAutomaton(const Rule &rule, Inheritance inheritance, Resources resources)
    : Automaton(rule, inheritance, resources), m_tiles(makeTiles(rule, inheritance, resources))
{
}

bool AutoAutomaton::fitsTiles(const Pattern &cells) const
{
    return cells.isExpandable() &&
           tilesCanHold(cells, rule(), !constantColor(cells), resources().memoryBytes);
}

/// Guesses, from the pattern's size, what `tiles` costs and how long a trial must be to repay the switch.
void AutoAutomaton::measure(const Pattern &cells)
{
    const auto blocks = static_cast<double>(cells.blockCount() + 1);
    const double work = blocks * (constantColor(cells) && rule().law().as<FadingLaw>() ? 1 : 5);
    m_tileCost = 30e-9 * work;
    m_tileBlocks = blocks;
    // A crowded block has more leaves to hash.
    const double crowding = std::min(static_cast<double>(cells.population()) / (256 * blocks), 1.0);
    m_trial = std::max({m_trial, 2e-3, 20e-6 * work * (1 + crowding)});
    // Crowded worlds are mostly soups, where a trial is seldom won.
    m_trialsPerJob = std::max(5.0, 30 * crowding * crowding);
}

Result<> AutoAutomaton::useTiles(const Pattern &cells, Generation generation)
{
    if (m_tiles)
        return m_tiles->load(cells, generation);
    auto tiles = makeTiles(rule(), inheritance(), resources());
    Result<> loaded = tiles->load(cells, generation);
    if (loaded)
        m_tiles = std::move(tiles);
    if (loaded && m_hashLife->bytes() > resources().memoryBytes / 16)
        m_hashLife.reset();
    return loaded;
}

Result<> AutoAutomaton::useHashLife(const Pattern &cells, Generation generation)
{
    if (!m_hashLife)
        m_hashLife = std::make_unique<HashLifeAutomaton>(rule(), inheritance(), resources());
    Result<> loaded = m_hashLife->load(cells, generation);
    if (loaded)
        m_tiles.reset();
    m_credit = m_trial;
    return loaded;
}

void AutoAutomaton::replaceCells(const Pattern &cells, Generation generation)
{
    m_trial = m_tileTime = 0;
    measure(cells);
    m_firstBlocks = m_tileBlocks;
    constexpr Population manyBlocks = 8192;
    const bool repeatsItself =
        cells.blockCount() > manyBlocks && cells.bytesBeyond({}) < cells.blockCount() * sizeof(Block) / 2;
    orThrow(repeatsItself || !fitsTiles(cells) ? useHashLife(cells, generation)
                                               : useTiles(cells, generation));
}

bool AutoAutomaton::runTiles(Generation target, const Monitor &monitor)
{
    // Cost is measured over slices, and a slice also makes up for the trial that came before it.
    const Stopwatch slice;
    const Generation start = generation();
    bool goesOn = true;
    const Result<> result = m_tiles->advance(target - start, [&](const Progress &progress) {
        goesOn = monitor(progress);
        return goesOn && slice.seconds() < m_trial / 4;
    });
    setGeneration(m_tiles->generation());
    orThrow(result);
    m_tileTime += slice.seconds();
    m_tileCost = slice.seconds() / static_cast<double>(generation() - start);

    const Generation left = target - generation();
    // A soup's first generations are its dearest by far, so an early estimate is trusted less.
    const double trust = std::clamp(m_tileTime / (4 * m_trial), 0.1, 1.0);
    const double job = m_tileTime + trust * m_tileCost * static_cast<double>(left);
    if (goesOn && target - start >= shortestLeapWorthTrying && job > m_trialsPerJob * m_trial) {
        const Pattern cells = snapshot();
        const double measured = m_tileCost;
        measure(cells);
        m_tileCost = measured;
        // A world that has grown is likely to go on, and so to cost more than it does now.
        const double growth = std::clamp(m_tileBlocks / m_firstBlocks, 1.0, 4.0);
        // During a switch both engines hold the world.
        const bool hasRoom = tilesCanHold(cells, rule(), !constantColor(cells), resources().memoryBytes / 2);
        if (growth * job > m_trialsPerJob * m_trial && !(hasRoom && useHashLife(cells, generation())))
            m_trial *= 4;
    }
    return goesOn;
}

bool AutoAutomaton::runHashLife(Generation target, const Monitor &monitor)
{
    const Stopwatch slice;
    const Generation start = generation();
    const auto creditAt = [&](Generation reached) {
        return m_credit + m_tileCost * static_cast<double>(reached - start) - slice.seconds();
    };
    bool goesOn = true;
    const Result<> result = m_hashLife->advance(target - start, [&](const Progress &progress) {
        goesOn = monitor(progress);
        return goesOn && creditAt(progress.generation) > 0;
    });
    setGeneration(m_hashLife->generation());
    m_credit = std::min(creditAt(generation()), std::max(m_trial, 0.5));
    if (result && (m_credit > 0 || !goesOn))
        return goesOn;

    const Pattern cells = snapshot();
    m_trial *= 2;
    m_credit = m_trial;
    if (const double growth = static_cast<double>(cells.blockCount()) / m_tileBlocks;
        result && growth > 1.5) {
        // It lost to what `tiles` cost on a much smaller world, which proves nothing.
        m_tileCost *= growth;
        m_tileBlocks *= growth;
        return goesOn;
    }
    if (!fitsTiles(cells) || !useTiles(cells, generation()))
        orThrow(result);
    return goesOn;
}

void AutoAutomaton::runTo(Generation target, const Monitor &monitor)
{
    while (generation() < target) {
        const bool goesOn = m_tiles ? runTiles(target, monitor) : runHashLife(target, monitor);
        if (!goesOn)
            return;
    }
}

} // namespace rainbow
