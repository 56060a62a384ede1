#include "ui/soups/SettleWatcher.h"

#include "core/analysis/Identify.h"

#include <QActionGroup>
#include <QMenu>

namespace rainbow {

SettleWatcher::SettleWatcher(const Workspace &workspace)
    : m_current(workspace.current),
      m_menu(workspace.actions.addMenu("when-settled", Tr::tr("When the World Settles")))
{
    const QMap<Response, QString> names{{Response::KeepGoing, Tr::tr("Keep Going")},
                                        {Response::Pause, Tr::tr("Pause")},
                                        {Response::Reseed, Tr::tr("Reseed")}};
    auto *group = new QActionGroup(this);
    for (const Response choice : names.keys()) {
        m_choices[choice] =
            group->addAction(m_menu->addAction(names[choice], this, [this, choice] { response() = choice; }));
        m_choices[choice]->setCheckable(true);
    }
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
