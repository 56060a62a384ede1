#pragma once

#include "core/ancestry/Past.h"
#include "core/choice/EngineChoice.h"
#include "core/editing/Edit.h"
#include "core/simulation/Exposer.h"
#include "core/simulation/Timeline.h"

namespace rainbow {

/// Something that was done, and can be undone.
struct Change {
    QString label;
    Moment before;
    Moment after;
    quint64 stroke = 0;
    std::size_t bytes = 0; ///< What keeping it costs.
};

/// A simulation's share of the machine.
struct Allowance {
    int threads = 0;
    std::size_t engineBytes = 0;
    std::size_t timelineBytes = Timeline::defaultMemory;

    Resources resources() const { return Resources{threads, engineBytes}.withDefaults(); }
    friend bool operator==(const Allowance &, const Allowance &) = default;
};

using EngineMaker = std::function<Result<std::unique_ptr<Automaton>>(Engine, const World &, Resources)>;

/// A world with its timeline and its edits. It has no thread, timer or clock: whoever holds it drives it.
///
/// It makes an engine when it needs one. Without one it rests: it holds only the world, which can still be
/// shown and saved. Whatever throws leaves a whole world.
class Simulation
{
public:
    /// How the world has moved other than by running. Each includes those before it.
    enum class Jump { None, Edit, Time, FreshStart };
    struct News {
        std::vector<Change> changes{};
        QStringList remarks{};
        Jump jump = Jump::None;
    };

    /// With no history, the timeline starts at the moment's world. `makeEngine` stands in for
    /// makeAutomaton().
    explicit Simulation(const Moment &start, EngineMaker makeEngine = {});

    const Rule &rule() const { return m_engine ? m_engine->rule() : m_resting.rule; }
    Inheritance inheritance() const { return m_engine ? m_engine->inheritance() : m_resting.inheritance; }
    Generation generation() const { return m_engine ? m_engine->generation() : m_resting.generation; }
    Population population() const
    {
        return m_engine ? m_engine->population() : populationOf(m_resting.cells, m_resting.rule);
    }
    Rect bounds() const { return m_engine ? m_engine->bounds() : m_resting.cells.bounds(); }
    void sample(const Viewport &viewport, Samples &samples) const;
    World world() const { return m_engine ? m_engine->world() : m_resting; }
    Moment moment() const { return {world(), m_timeline.history(), m_revision}; }
    Past past() const;
    const Timeline &timeline() const { return m_timeline; }
    /// What has happened since the last call.
    News takeNews();

    Engine engineChoice() const { return m_choice; }
    /// Empty while it rests.
    QString engineName() const { return m_engine ? m_engine->engineName() : QString(); }
    bool isResting() const { return !m_engine; }
    void chooseEngine(Engine engine) noexcept(false);
    void setAllowance(const Allowance &allowance) noexcept(false);
    void wake() noexcept(false);
    void rest() noexcept(false);

    /// False if it changed nothing.
    bool edit(const Edit &edit) noexcept(false);
    void restore(const Moment &moment);
    /// Back to the first cells, under the present rule.
    void reset() noexcept(false);
    /// Even if a run has left it behind.
    void goToLastEdit() noexcept(false);

    // A timeChange is time passing that will be one Change. It is begun, advanced in any number of parts, and
    // ended.
    /// Leaves behind any edit that lies ahead.
    void beginRun(const QString &label) noexcept(false);
    /// Goes to the kept world from which `goal` is replayed, and gives the goal, or the earliest that can be
    /// reached. Seeks with the same non-zero stroke are one undo step.
    Generation beginSeek(Generation goal, quint64 stroke = 0) noexcept(false);
    /// Before the timeline's earliest, if time can run backwards from there.
    Generation earliestReachable() const;
    /// False if the monitor stopped it first. Only the goal of a seek may lie behind it.
    bool advanceTo(Generation target, const Monitor &monitor = {}) noexcept(false);
    void keepCheckpoint() noexcept(false);
    void endTimeChange() noexcept(false);

    void setExposing(bool isOn) noexcept(false) { m_exposer.setOn(isOn, m_engine.get()); }
    Exposer::State exposureState() const { return m_exposer.stateAt(m_engine.get()); }
    /// Develops the long exposure for as long as the monitor allows, and brings exposure() up to date.
    void updateExposure(const Monitor &monitor = {}) noexcept(false);
    const Pattern &exposure() const { return m_exposer.places(); }

private:
    struct TimeChange {
        QString label;
        Moment from;
        quint64 stroke = 0;
    };

    void adopt(const World &world) noexcept(false);
    void returnToLastEdit(const QString &label) noexcept(false);
    bool goBackTo(Generation target, const Monitor &monitor) noexcept(false);
    void beginTimeChange(const QString &label, quint64 stroke = 0) noexcept(false);
    void announce(const QString &label, const Moment &before, quint64 stroke) noexcept(false);
    void note(Jump jump) { m_news.jump = std::max(m_news.jump, jump); }

    EngineMaker m_makeEngine;
    Allowance m_allowance;
    Engine m_choice = Engine::Auto;
    std::unique_ptr<Automaton> m_engine;
    World m_resting; ///< The world, while there is no engine.
    Timeline m_timeline;
    Exposer m_exposer;
    quint64 m_revision = 0;
    std::weak_ptr<const EditHistory> m_reversedHistory; ///< The last whose start came from going back.
    quint64 m_lastRevision = 0;
    quint64 m_stroke = 0;
    std::optional<TimeChange> m_timeChange;
    News m_news;
};

} // namespace rainbow
