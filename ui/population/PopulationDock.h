#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/population/PopulationModel.h"
#include "ui/time/PopulationPlot.h"

namespace rainbow {

/// The population over time, filled with the colours that made it up, and a readout under the pointer.
class PopulationDock : public QWidget
{
public:
    explicit PopulationDock(const Workspace &workspace);

    QAction *exportAction;

    QSize sizeHint() const override { return {300, 120}; }
    const PopulationModel &model() const { return m_model; }
    QString readout() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void askToExport();
    QRect plotArea() const { return rect().adjusted(9, 30, -9, -6); }
    /// There must be a tally.
    PopulationPlot plot() const;

    PopulationModel m_model;
    std::optional<int> m_pointerX;
};

} // namespace rainbow
