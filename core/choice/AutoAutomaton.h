#pragma once

#include "core/engines/hashlife/HashLifeAutomaton.h"

namespace rainbow {

/// The `auto` engine where both `tiles` and `hashlife` can run. Nobody can tell beforehand which will be
/// faster, so it tries.
///
/// `tiles` runs by default. When its whole job looks many times longer than a trial would take, `hashlife`
/// gets that much time as credit; each generation that it gains earns what `tiles` would have spent on it.
/// It runs for as long as it has credit, and after a loss the next trial is twice as long, and so rarer.
class AutoAutomaton : public Automaton
{
public:
    AutoAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    QString engineName() const override { return active().engineName(); }
    Pattern snapshot() const override { return active().snapshot(); }
    Population population() const override { return active().population(); }
    Rect bounds() const override { return active().bounds(); }
    void sample(const Viewport &viewport, Samples &samples) const override
    {
        active().sample(viewport, samples);
    }

private:
    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;

    Automaton &active() const { return m_tiles ? *m_tiles : *m_hashLife; }
    bool fitsTiles(const Pattern &cells) const;
    void measure(const Pattern &cells);
    Result<> useTiles(const Pattern &cells, Generation generation);
    Result<> useHashLife(const Pattern &cells, Generation generation);
    // Each returns false if the monitor stopped it.
    bool runTiles(Generation target, const Monitor &monitor) noexcept(false);
    bool runHashLife(Generation target, const Monitor &monitor) noexcept(false);

    std::unique_ptr<Automaton> m_tiles;            ///< Null while `hashlife` runs.
    std::unique_ptr<HashLifeAutomaton> m_hashLife; ///< Kept between trials, for what it has learnt.

    double m_tileBlocks = 1; ///< How many blocks the world had when m_tileCost was set.

    double m_firstBlocks = 1;  ///< How many it had when it was loaded.
    double m_trialsPerJob = 1; ///< A job must look this many times longer than a trial, to get one.

    // All in seconds.
    double m_tileCost = 0; ///< Of one generation.
    double m_tileTime = 0;
    double m_trial = 0;
    double m_credit = 0;
};

} // namespace rainbow
