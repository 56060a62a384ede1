#pragma once

#include "ui/Workspace.h"

#include <QTimer>

namespace rainbow {

/// While the world runs, looks now and then whether it has settled, and then pauses or reseeds it.
class SettleWatcher : public QObject
{
public:
    enum class Response { KeepGoing, Pause, Reseed };

    explicit SettleWatcher(const Workspace &workspace);

    void setResponse(Response response) { m_response = response; }

private:
    void look();
    void respond();

    Workspace m_workspace;
    Response m_response = Response::KeepGoing;
    QTimer m_timer;
    Jobs m_jobs{nullptr, 1};
};

} // namespace rainbow
