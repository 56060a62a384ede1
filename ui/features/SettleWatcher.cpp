#include "ui/features/SettleWatcher.h"

#include "core/analysis/Identify.h"

namespace rainbow {

SettleWatcher::SettleWatcher(const Workspace &workspace) : QObject(&workspace.window), m_workspace(workspace)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &SettleWatcher::look);
    connect(&workspace.document, &Document::opened, this, [this] { m_jobs.cancelAll(); });
    connect(&workspace.document, &Document::statusChanged, this, [this] {
        if (m_response != Response::KeepGoing && m_workspace.document.status().isRunning &&
            !m_timer.isActive() && m_jobs.isIdle())
            m_timer.start();
    });
}

void SettleWatcher::look()
{
    m_workspace.document.simulation().requestScene(this, [this](const Scene &scene) {
        m_jobs.run(
            {},
            [world = scene.world](Task *task) {
                return attempt([&] { return hasSettled(world, task); }).value_or(false);
            },
            [this, revision = scene.revision, generation = scene.world.generation](bool isSettled) {
                const Status &now = m_workspace.document.status();
                if (isSettled && now.isRunning && now.revision == revision && now.generation >= generation)
                    respond();
            });
    });
}

void SettleWatcher::respond()
{
    if (m_response == Response::Reseed)
        m_workspace.actions["randomize"]->trigger();
    if (m_response != Response::Pause)
        return;
    m_workspace.document.simulation().setRunning(false);
    m_workspace.document.remark(Tr::tr("The world has settled."));
}

} // namespace rainbow
