#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/Forms.h"

#include <QFileSystemWatcher>
#include <QFrame>
#include <QPushButton>
#include <QTimer>

namespace rainbow {

/// Notices when any tab's file changes on disk, and offers, in a strip over the canvas, to reload the current
/// one.
class DiskWatcher : public QFrame
{
public:
    explicit DiskWatcher(const Workspace &workspace);

private:
    void followDocument();
    void check();
    void checkFileOf(Document &document);
    void reload();
    void dismiss();

    Workspace m_workspace;
    QLabel *m_message = plainLabel("diskMessage");
    QPushButton *m_reload;
    QString m_watched;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
    Jobs m_jobs;
};

} // namespace rainbow
