#pragma once

#include "core/simulation/Pace.h"
#include "core/simulation/Publisher.h"

#include <QElapsedTimer>
#include <QTimer>
#include <variant>

namespace rainbow {

/// Drives a Simulation on its own QThread, at WorkerHandle's command. It works in short slices, and ends one
/// early when a command is waiting. While it is hidden it keeps its state, and does nothing.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker(Mailbox &mailbox, const Moment &start, const EngineMaker &makeEngine);

    /// Does the work and passes on what came of it. False if it threw, which is reported.
    bool perform(const std::function<void()> &work) noexcept;
    /// Publishes now whatever is waiting to be shown.
    void flush();
    Scene scene(ViewId tracesOf) noexcept(false);

    // The commands, which are called through perform().
    void setLoader(const MomentLoader &loader) { m_loader = loader; }
    void edit(const Edit &edit) noexcept(false);
    void restore(const Moment &moment) noexcept(false);
    void reset() noexcept(false);
    void goToLastEdit() noexcept(false);
    void setEngine(Engine engine) noexcept(false);
    void setAllowance(const Allowance &allowance) noexcept(false);
    void setShown(bool isShown) noexcept(false);
    void setView(ViewId id, const Camera &camera, const Look &look);
    void removeView(ViewId id) { m_publisher.removeView(id); }
    void setSpeed(Speed speed);
    void setPaced(bool isPaced);
    void giveStep(Generation from, Generation to);
    void run() noexcept(false);
    void runBackwards() noexcept(false);
    void pause() noexcept(false);
    void toggleRunning() noexcept(false);
    void step(Generation count) noexcept(false);
    void stepBack() noexcept(false);
    void seek(Generation generation, quint64 stroke) noexcept(false);

signals:
    void frameReady();
    void loaded(const rainbow::Moment &moment);
    void changed(const rainbow::Change &change);
    void remarked(const QString &message);
    void failed(const QString &message);

private:
    struct Paused {
    };
    struct Running {
        Pace pace;
        Generation givenEnd;                    ///< If it is paced, it goes no further.
        std::optional<Generation> goalBehind{}; ///< Of the step back that is under way.
    };
    struct Seeking {
        Generation goal;
        qint64 startTime;
    };
    using State = std::variant<Paused, Running, Seeking>;

    /// Whatever shows or changes the world calls this first. If it throws, the next call tries again.
    void load() noexcept(false);
    void enter(const State &state);
    Running freshRun() const
    {
        return {Pace(m_speed, (m_runsBackwards ? -1 : 1) * m_simulation.generation(), now()),
                m_simulation.generation()};
    }
    Generation destination() const;
    qint64 now() const { return m_clock.nsecsElapsed(); }

    void tick();
    void scheduleTick(qint64 time);
    void pursueGoal(bool yieldsToCommands) noexcept(false);
    void runSlice(Pace &pace) noexcept(false);
    void runPacedSlice(Running &running) noexcept(false);
    void runSliceBackwards(Running &running) noexcept(false);
    bool advanceTo(Generation target, bool yieldsToCommands) noexcept(false);

    bool isDeveloping() const { return m_simulation.exposureState() == Exposer::State::Developing; }
    void updateExposure() noexcept(false);
    void passOnNews();
    void publishSoon();
    void publish(bool withPicture);

    Mailbox &m_mailbox;
    Simulation m_simulation;
    MomentLoader m_loader; ///< Until it has given the world.
    Publisher m_publisher;
    State m_state;
    Speed m_speed;
    bool m_isShown = false;
    bool m_isPaced = false;
    bool m_runsBackwards = false;
    std::size_t m_restingBytes = 0;

    QTimer m_tickTimer{this};
    QTimer m_publishTimer{this};
    QElapsedTimer m_clock;
    qint64 m_lastPictureTime = 0;
    qint64 m_timeUntilCheckpoint = 0;
};

} // namespace rainbow
