#pragma once

#include "core/ancestry/Ancestry.h"
#include "ui/canvas/tools/Toolbox.h"

#include <QFrame>
#include <QSlider>

namespace rainbow {

/// Takes the timeline's place while some cells' ancestors are shown. It replays the past on its own, so the
/// document stays as it is.
class AncestryBar : public QFrame
{
    Q_OBJECT

public:
    AncestryBar(const Workspace &workspace, Toolbox &toolbox);

    QAction *action;

    /// Of the current document's cells in `area`.
    void trace(const Rect &area);

signals:
    void shownChanged(bool isShown);
    /// What covers the canvas, if anything does.
    void pictureChanged(const std::optional<rainbow::World> &world);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class PastLayer;
    struct Findings {
        Past past;
        Ancestry ancestry;
        Rect area;
        quint64 revision = 0;
    };

    void traceSelection();
    void begin(const std::shared_ptr<const Findings> &findings);
    bool isAboutThePresent(const Findings &findings) const;
    void followWorld();
    void showGeneration();
    void end();

    Workspace m_workspace;
    Toolbox &m_toolbox;
    PanTool m_pan;
    PastLayer &m_layer;
    QLabel *m_summary = plainLabel("ancestors");
    QSlider *m_slider = new QSlider(Qt::Horizontal);
    std::shared_ptr<const Findings> m_findings;
    Jobs m_jobs;
};

} // namespace rainbow
