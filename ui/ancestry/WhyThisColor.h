#pragma once

#include "ui/ancestry/ParentLayer.h"
#include "ui/ancestry/StoryCard.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// The tool that says why the cell under the pointer has its colour, with arrows from its parents.
class WhyThisColor : public QObject
{
    Q_OBJECT

public:
    WhyThisColor(const Workspace &workspace, Toolbox &toolbox);

    QAction *action;

    /// Tells of this cell, in large type, whenever the tool points at no other.
    void pin(std::optional<Point> cell);
    /// It says nothing while the canvas shows another generation.
    void setCovered(bool isCovered);

signals:
    void ancestorsWanted(const rainbow::Rect &area);

private:
    class Probe;

    void begin();
    void pointAt(std::optional<Point> cell);
    void chooseCell();
    void startAfresh();
    void followWorld();
    void ask();
    void study(const Scene &scene);
    void sayItIsLooking();
    void placeCard();

    Workspace m_workspace;
    StoryCard *m_card;
    ParentLayer &m_layer;
    std::optional<Point> m_pointed;
    std::optional<Point> m_pinned;
    bool m_isCovered = false;
    std::optional<Point> m_cell; ///< The one that it tells of.
    bool m_isStale = false;
    std::unique_ptr<QObject> m_question; ///< Exists while a scene is on its way.
    QTimer m_patience;
    Jobs m_jobs;
};

} // namespace rainbow
