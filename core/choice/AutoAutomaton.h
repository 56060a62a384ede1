#pragma once

#include "core/choice/EnginePolicy.h"
#include "core/engines/hashlife/HashLifeAutomaton.h"

namespace rainbow {

/// The `auto` engine at range 1. It moves the world between `tiles` and `hashlife` as its EnginePolicy says,
/// and times them. A bounded grid is an open plane to `hashlife`, for as long as no cell can reach its edge.
class AutoAutomaton : public Automaton
{
public:
    AutoAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    QString engineName() const override { return m_policy.leader() == Move::Tiles ? "tiles" : "hashlife"; }
    Pattern snapshot() const override { return m_active ? m_active->snapshot() : m_held; }
    Population population() const override
    {
        return m_active ? m_active->population() : Automaton::population();
    }
    Rect bounds() const override { return m_active ? m_active->bounds() : m_held.bounds(); }
    void sample(const Viewport &viewport, Samples &samples) const override;

    // An exposure needs every generation, so `tiles` has the world for as long as there is one.
    void beginExposure(const Pattern &earlier) noexcept(false) override;
    void endExposure() noexcept(false) override;
    bool isExposing() const override { return m_tiles && m_tiles->isExposing(); }
    Pattern exposure() noexcept(false) override { return m_tiles ? m_tiles->exposure() : Pattern(); }

private:
    using Move = EnginePolicy::Move;

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;

    WorldProfile profileFor(const Pattern &cells) const noexcept(false);
    void dropIdleEngines();
    Result<> loadInto(Move engine, const Pattern &cells, Generation generation);
    Result<> switchTo(Move engine);
    void probe(double seconds, const Monitor &monitor);
    Result<> take(const EnginePolicy::Turn &turn, Generation target, const Monitor &monitor);

    EnginePolicy m_policy;
    std::unique_ptr<Automaton> m_tiles;
    std::unique_ptr<HashLifeAutomaton> m_hashLife; ///< Kept between trials, for what it has learnt.
    Automaton *m_active = nullptr;
    Pattern m_held; ///< The world, while neither engine has it.
};

} // namespace rainbow
