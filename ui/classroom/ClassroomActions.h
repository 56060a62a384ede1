#pragma once

#include "ui/canvas/Workspace.h"

#include <QLabel>

namespace rainbow {

/// Aids for showing Life to a room: the next births and deaths, a strong grid, and in full screen a counter
/// and the names of the views.
class ClassroomActions : public QObject
{
public:
    explicit ClassroomActions(const Workspace &workspace);

    QAction *menu;
    QAction *forecast;
    QAction *strongGrid;
    QAction *counter;

    /// While the canvas shows an earlier generation, the counter names that one.
    void setPast(std::optional<Generation> generation);

private:
    class ForecastLayer;

    void showForecast(bool isOn);
    void makeGridStrong(bool isOn);
    void showCounter(bool isOn);
    void enterDocument();
    void updateForecast();
    void updateCounter();

    Workspace m_workspace;
    ForecastLayer &m_layer;
    QLabel *m_counter;
    std::optional<Generation> m_past;
    std::unique_ptr<QObject> m_question; ///< Exists while a forecast is being made.
    Jobs m_jobs;
};

} // namespace rainbow
