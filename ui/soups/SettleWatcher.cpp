#include "ui/soups/SettleWatcher.h"

#include "core/analysis/Identify.h"

#include <QActionGroup>
#include <QMenu>

namespace rainbow {

SettleWatcher::SettleWatcher(const Workspace &workspace)
    : m_current(workspace.current),
      m_menu(workspace.actions.addMenu("when-settled", Tr::tr("When the World Settles")))
{
    auto *group = new QActionGroup(this);
    const auto offer = [&](Response choice, const char *id, const QString &text) {
        m_choices[choice] =
            workspace.actions.addToggle(id, text, {}, this, [this, choice] { response() = choice; });
        m_menu->addAction(group->addAction(m_choices[choice]));
    };
    offer(Response::KeepGoing, "settled-keep-going", Tr::tr("Keep Going"));
    offer(Response::Pause, "settled-pause", Tr::tr("Pause"));
    offer(Response::Reseed, "settled-reseed", Tr::tr("Start a New Soup"));
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &SettleWatcher::look);
    connect(&m_current, &CurrentDocument::switched, this, &SettleWatcher::enterDocument);
    connect(&m_current, &CurrentDocument::statusChanged, this, &SettleWatcher::followStatus);
    enterDocument();
}

QAction *SettleWatcher::menuAction() const
{
    return m_menu->menuAction();
}

void SettleWatcher::enterDocument()
{
    m_timer.stop();
    m_jobs.abandonAll();
    m_choices[response()]->setChecked(true);
}

void SettleWatcher::followStatus()
{
    if (response() != Response::KeepGoing && m_current->status().isRunning && !m_timer.isActive() &&
        m_jobs.isIdle())
        m_timer.start();
}

void SettleWatcher::look()
{
    m_current->worker().requestScene(this, [this, &document = *m_current](const Scene &scene) {
        if (m_current.is(document))
            judge(scene);
    });
}

void SettleWatcher::judge(const Scene &scene)
{
    m_jobs.run(
        {},
        [world = scene.world, resources = m_current->resources()](Task *task) {
            return hasSettled(world, task, resources);
        },
        [this, revision = scene.revision,
         generation = scene.world.generation](const Result<bool> &isSettled) {
            const Status &now = m_current->status();
            if (isSettled.value_or(false) && now.isRunning && m_current->revision() == revision &&
                now.generation >= generation)
                respond();
        });
}

void SettleWatcher::respond()
{
    if (response() == Response::Reseed) {
        emit reseedWanted();
    } else if (response() == Response::Pause) {
        m_current->worker().pause();
        m_current->remark(Tr::tr("The world has settled."));
    }
}

} // namespace rainbow
