#pragma once

#include "core/simulation/Pace.h"
#include "ui/canvas/Workspace.h"

#include <QElapsedTimer>

namespace rainbow {

/// Keeps linked worlds at the current one's generation. In a run it is their one clock: it gives all of them
/// the next step once each has taken the last. It never moves the current world, so undo works there as ever.
class Lockstep : public QObject
{
    Q_OBJECT

public:
    explicit Lockstep(const Workspace &workspace);

signals:
    /// They are at one generation, and stay there for any command that is sent now.
    void aligned();

private:
    void gather();
    void join(Document &member);
    void shareSpeed();
    void advance();
    /// Gives whether it is there already.
    bool bringAlong(Document &member, const Status &lead);
    void giveStepWhenDue(Generation generation);
    void noteStepDone(qint64 now);

    Workspace m_workspace;
    QList<QPointer<Document>> m_members;
    std::unique_ptr<QObject> m_listener;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::optional<Pace> m_pace;
    std::optional<qint64> m_stepStart; ///< While one is under way.
    Generation m_stepEnd = 0;
    int m_stepsAtOnce = 1; ///< Flat out, a frame holds many.
};

} // namespace rainbow
