#pragma once

#include "ui/canvas/Workspace.h"

#include <QLabel>

namespace rainbow {

/// Aids for showing Life to a room: the next births and deaths, a strong grid, and a counter in full screen.
class ClassroomActions : public QObject
{
public:
    explicit ClassroomActions(const Workspace &workspace);

    QAction *menu;
    QAction *forecast;
    QAction *strongGrid;
    QAction *counter;

    /// With all these aids, at a speed for a class.
    static void prepareLesson(Document &document);
    /// The counter is of the present, so it hides meanwhile.
    void setPastShown(bool isShown);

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
    bool m_isPastShown = false;
    std::unique_ptr<QObject> m_question; ///< Exists while a forecast is being made.
    Jobs m_jobs;
};

} // namespace rainbow
