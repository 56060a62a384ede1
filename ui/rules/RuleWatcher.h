#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/Forms.h"

#include <QFileSystemWatcher>
#include <QFrame>
#include <QPushButton>
#include <QTimer>

namespace rainbow {

/// A world keeps the rule file that it was opened with. When that rule's name stands for another, because the
/// file was edited or the world carried its own copy, this says so in a strip over the canvas, and offers it.
class RuleWatcher : public QFrame
{
public:
    explicit RuleWatcher(const Workspace &workspace);

private:
    void followRule();
    void check();
    void present(const Result<std::optional<OtherLaw>> &other);
    void takeOther();
    void dismiss();

    Workspace m_workspace;
    QLabel *m_message = plainLabel("otherRule");
    QPushButton *m_take;
    LawPtr m_watched;
    LawPtr m_other;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
    Jobs m_jobs;
};

} // namespace rainbow
