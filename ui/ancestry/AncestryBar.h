#pragma once

#include "core/ancestry/Ancestry.h"
#include "ui/canvas/tools/Toolbox.h"

#include <QFrame>
#include <QPointer>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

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
    /// The one that the slider is at, while it is shown.
    void generationChanged(std::optional<rainbow::Generation> generation);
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
        std::vector<Rect> spread{}; ///< From the last generation back: around every ancestor up to there.
    };

    void traceSelection();
    void begin(const std::shared_ptr<const Findings> &findings);
    bool isAboutThePresent(const Findings &findings) const;
    void followWorld();
    void showGeneration();
    void describe(Generation generation);
    void makePicture(Generation generation);
    void keepInView(Generation generation);
    void setPlaying(bool isPlaying);
    void playOn();
    void restoreView();
    void end();

    Workspace m_workspace;
    Toolbox &m_toolbox;
    PanTool m_pan;
    PastLayer &m_layer;
    QLabel *m_summary = plainLabel("ancestors");
    QSlider *m_slider = new QSlider(Qt::Horizontal);
    QToolButton *m_play = iconButton("run", Tr::tr("Play or Pause"));
    QTimer m_player;
    std::shared_ptr<const Findings> m_findings;
    QPointer<View> m_view; ///< The one that it began in, and how that stood.
    Navigator::Place m_placeBefore;
    bool m_wasPresenting = false;
    Jobs m_jobs;
};

} // namespace rainbow
