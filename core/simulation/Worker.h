#pragma once

#include "core/simulation/Publisher.h"

#include <QElapsedTimer>
#include <QTimer>

namespace rainbow {

/// Owns the Automaton, and lives on the simulation's QThread. Simulation sends it its commands. It runs in
/// short slices, and ends a slice early when a command is waiting.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker(Mailbox &mailbox, Resources resources);

    /// Replaces the world, with nothing to undo. The new world has revision 0.
    [[nodiscard]] Result<> open(const World &world);
    void edit(const Edit &edit);
    void restore(const Moment &moment);
    void setEngine(Engine engine);
    void setView(const Camera &camera, const Look &look);
    void setSpeed(Speed speed);

    void setRunning(bool isRunning);
    void toggleRunning() { setRunning(!m_isRunning && !m_goal); }
    void step(Generation count);
    void stepBack();
    /// Seeks with the same non-zero stroke are one undo step.
    void seek(Generation generation, quint64 stroke);
    /// Back to the first cells, under the present rule.
    void reset();

    Scene scene() const { return {m_automaton->world(), m_revision, m_publisher.traces()}; }
    /// Publishes now whatever is waiting to be shown.
    void flush();

signals:
    void frameReady();
    void changed(const rainbow::Change &change);
    void remarked(const QString &message);
    void failed(const QString &message);

private:
    /// Time passing that has not yet been announced as a Change.
    struct Journey {
        QString label;
        Moment from;
        quint64 stroke = 0;
    };

    Moment moment() const { return {m_automaton->world(), m_timeline.lineage(), m_revision}; }
    void adopt(const World &world);
    void announce(const QString &label, const Moment &before, quint64 stroke);
    void beginJourney(const QString &label, quint64 stroke = 0);
    void endJourney();
    void guarded(const std::function<void()> &work);

    void tick();
    void pursueGoal(bool yieldsToCommands);
    void runSlice();
    bool advanceTo(Generation target, qint64 budgetMs, bool yieldsToCommands);
    void publishSoon();
    void publish(bool withPicture);

    Mailbox &m_mailbox;
    Resources m_resources;
    Engine m_engine = Engine::Auto;
    std::unique_ptr<Automaton> m_automaton;
    Timeline m_timeline;
    Publisher m_publisher;
    quint64 m_revision = 0;
    quint64 m_lastRevision = 0;
    quint64 m_stroke = 0;
    std::optional<Journey> m_journey;

    Speed m_speed;
    int m_hyperPower = 0;
    bool m_isRunning = false;
    std::optional<Generation> m_goal;
    std::optional<Generation> m_stepEnd; ///< Of the running step, if a slice ended within it.
    QTimer m_tickTimer{this};
    QTimer m_publishTimer{this};
    QElapsedTimer m_clock;
    qint64 m_nextStepNs = 0;
    qint64 m_lastPictureNs = 0;
    qint64 m_nsUntilCheckpoint = 0;
    qint64 m_rateStartNs = 0;
    Generation m_rateStart = 0;
    double m_rate = 0;
};

} // namespace rainbow
