#pragma once

#include "ui/canvas/Workspace.h"
#include <QObject>

namespace rainbow {

/// Named places and generations, which are saved with the world.
class Bookmarks : public QObject
{
public:
    explicit Bookmarks(const Workspace &workspace);

    QAction *menu;

private:
    void askName();
    void list();
    void visit(const Bookmark &mark);

    Workspace m_workspace;
    QAction *m_add;
};

} // namespace rainbow
