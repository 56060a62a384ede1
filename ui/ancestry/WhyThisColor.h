#pragma once

#include "ui/ancestry/StoryCard.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// The tool that says why the cell under the pointer has its colour, and outlines its parents.
class WhyThisColor : public QObject
{
    Q_OBJECT

public:
    WhyThisColor(const Workspace &workspace, Toolbox &toolbox);

    QAction *action;

signals:
    void ancestorsWanted(const rainbow::Rect &area);

private:
    class Probe;
    class ParentLayer;

    void begin();
    void pointAt(const Pointer &pointer);
    void forget();
    void followWorld();
    void ask();
    void study(const Scene &scene);
    void sayItIsLooking();

    Workspace m_workspace;
    StoryCard *m_card;
    ParentLayer &m_layer;
    std::optional<Point> m_cell;
    bool m_isStale = false;
    std::unique_ptr<QObject> m_question; ///< Exists while a scene is on its way.
    QTimer m_patience;
    Jobs m_jobs;
};

} // namespace rainbow
