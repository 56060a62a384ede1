#pragma once

#include "ui/navigation/ViewActions.h"

#include <QLabel>
#include <QStatusBar>

namespace rainbow {

class StatusBar : public QStatusBar
{
public:
    StatusBar(const Workspace &workspace, const ViewActions &view);

    // While the canvas shows an earlier generation, the figures are that one's.
    void setPast(std::optional<Generation> generation);
    void setPastPicture(const std::optional<World> &world);

private:
    void showStatus();
    void showPointer(std::optional<Point> cell);

    CurrentDocument &m_current;
    CanvasArea &m_canvases;
    QLabel *m_generation;
    QLabel *m_population;
    QLabel *m_speed;
    QLabel *m_pointer;
    QLabel *m_zoom;
    QLabel *m_rule;
    std::optional<Point> m_cell;
    std::optional<Generation> m_pastGeneration;
    std::optional<Population> m_pastPopulation;
};

} // namespace rainbow
