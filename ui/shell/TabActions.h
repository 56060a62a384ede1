#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Moving between tabs, and duplicating and closing them.
class TabActions : public QObject
{
public:
    explicit TabActions(const Workspace &workspace);

    QAction *duplicate;
    QAction *close;
    QAction *reopen; ///< The Application carries it out.
    QAction *next;
    QAction *previous;
    QAction *moveToNewWindow; ///< The Application carries it out,
    QMenu *moveMenu;          ///< and lists the other windows here.

    /// Asks first about whatever would be lost.
    void closeDocument(Document &document);

private:
    void duplicateCurrent();
    void closeCurrent() { closeDocument(*m_workspace.current); }
    void moveOn(int by);

    Workspace m_workspace;
};

} // namespace rainbow
