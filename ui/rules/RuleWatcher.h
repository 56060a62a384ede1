#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/Forms.h"

#include <QFileSystemWatcher>
#include <QFrame>
#include <QPushButton>
#include <QTimer>

namespace rainbow {

/// A world that runs what its rule's file holds takes each change of that file. If it runs a copy of its own,
/// or the change would cost it work, this says so in a strip over the canvas, and offers the file.
class RuleWatcher : public QFrame
{
public:
    explicit RuleWatcher(const Workspace &workspace);

private:
    /// What the name of the world's rule stands for.
    struct Finding {
        OtherLaw other{}; ///< With no law, if nothing.
        bool differs = false;
    };

    void followRule();
    void check();
    /// Gives whether the world takes the file.
    bool reload(const OtherLaw &file);
    void present(const Result<Finding> &other);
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
