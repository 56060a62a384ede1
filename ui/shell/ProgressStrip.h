#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/Forms.h"

#include <QProgressBar>
#include <QTimer>

namespace rainbow {

/// In the status bar: what the current document or the window is waiting for, how far it is, and Cancel.
class ProgressStrip : public QWidget
{
public:
    explicit ProgressStrip(const Workspace &workspace);

private:
    std::optional<Jobs::Shown> job() const;
    void notice();
    void refresh();
    void cancel();

    Workspace m_workspace;
    QLabel *m_label = plainLabel("progress");
    QProgressBar *m_bar = new QProgressBar;
    QTimer m_timer;
    Generation m_seekStart = 0;
};

} // namespace rainbow
