#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Running, stepping and speed.
class RunActions : public QObject
{
    Q_OBJECT

public:
    explicit RunActions(const Workspace &workspace);

    QAction *run;
    QAction *step;
    QAction *stepBack;
    QAction *runBackwards;
    QAction *bigStep;
    QAction *reset;
    QAction *goToGeneration;
    QAction *lastEdit;
    QAction *setGeneration;
    QAction *startHere;
    QAction *faster;
    QAction *slower;
    QAction *hyperspeed;

    /// Steps a second, slowest first; 0 is as fast as possible.
    static constexpr std::array stepRates{0.2, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 0.0};
    static constexpr int highestStepPower = 40;

signals:
    /// Just before a world with no cells starts to run.
    void startingEmpty();

private:
    WorkerHandle &worker() const { return m_workspace.current->worker(); }
    void toggleRunning();
    void takeBigStep();
    void askGeneration();
    void askNewNumber();
    void changeSpeed(int by);
    void setHyperspeed(bool isOn);
    void showActivity();
    void showSpeed();

    Workspace m_workspace;
    bool m_showsPause = false;
};

} // namespace rainbow
