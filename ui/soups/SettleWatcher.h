#pragma once

#include "ui/canvas/Workspace.h"

#include <QTimer>

namespace rainbow {

/// While the world runs, looks now and then whether it has settled, and then pauses or reseeds it.
class SettleWatcher : public QObject
{
    Q_OBJECT

public:
    explicit SettleWatcher(const Workspace &workspace);
    QAction *menuAction() const;

signals:
    void reseedWanted();

private:
    enum class Response { KeepGoing, Pause, Reseed };

    Response &response() const { return m_current->state<Response>(); }
    void enterDocument();
    void followStatus();
    void look();
    void judge(const Scene &scene);
    void respond();

    CurrentDocument &m_current;
    QMenu *m_menu;
    QMap<Response, QAction *> m_choices;
    QTimer m_timer;
    Jobs m_jobs;
};

} // namespace rainbow
