#pragma once

#include "ui/canvas/Pane.h"
#include "ui/widgets/Toast.h"

#include <QGridLayout>

namespace rainbow {

/// The middle of the window: a canvas for the current document, or one for each view of the split that holds
/// it. The canvas that was last used is current; it has the tool, and its document is the current one.
/// Features draw through layers, and put their own widgets over this.
class CanvasArea : public QWidget
{
    Q_OBJECT

public:
    explicit CanvasArea(Tabs &tabs);
    ~CanvasArea() override;

    Split &split() { return m_split; }
    QList<Canvas *> all() const;
    Canvas &current() const { return *m_currentCanvas; }
    bool isCurrent(const Canvas &canvas) const { return m_currentCanvas == &canvas; }
    void activate(Canvas &canvas);
    /// Before a room: the world fills the screen, with none of the aids for building.
    bool isPresenting() const { return m_isPresenting; }
    void setPresenting(bool isPresenting);

    /// It lies over the cells, and under the selection and the tools' marks unless it is `onTop`.
    template <class LayerClass>
    LayerClass &addLayer(bool onTop = false)
    {
        const auto place = m_layers.begin() + (onTop ? std::ssize(m_layers) : m_layersUnderMarks++);
        return static_cast<LayerClass &>(**m_layers.insert(place, std::make_unique<LayerClass>(*this)));
    }

    FloatingLayer &floating() { return m_floating; }
    OverlayLayer &overlay() { return m_overlay; }
    /// For what a dialog has not yet done.
    StillLayer &preview() { return *m_preview; }
    void paintLayers(QPainter &painter, const Canvas &canvas);
    void redraw();
    void setTool(Tool *tool);
    /// The user has moved on.
    void dismissRemark() { m_toast->hide(); }

signals:
    // The current canvas's.
    void hovered(std::optional<rainbow::Point> cell);
    void cameraMoved();
    void menuWanted(QPoint onScreen);

    void resized();
    void presentingChanged();
    /// Which documents are shown, or whether they are linked or overlaid.
    void arranged();

protected:
    void resizeEvent(QResizeEvent *) override { emit resized(); }

private:
    void arrange();
    void addPane();
    void layOut(qsizetype count, qsizetype current);
    qsizetype placeOfCurrent(const QList<View *> &views) const;
    void showDocuments(const QList<Document *> &documents);
    void setCurrent(Canvas &canvas);
    void showHeaders();
    void shareCamera(Canvas &source);
    void leaveDocument();
    void enterDocument();
    void showRemark(const Document::Remark &remark);

    Tabs &m_tabs;
    CurrentDocument &m_document;
    Split m_split;
    std::vector<std::unique_ptr<CanvasLayer>> m_layers; ///< From the bottom.
    std::ptrdiff_t m_layersUnderMarks = 0;
    FloatingLayer &m_floating;
    OverlayLayer &m_overlay;
    StillLayer *m_preview = nullptr;
    QGridLayout *m_grid = new QGridLayout(this);
    QList<Pane *> m_panes;
    Canvas *m_currentCanvas = nullptr;
    Canvas *m_wantedCanvas = nullptr;    ///< While its document is becoming current.
    std::unique_ptr<QObject> m_listener; ///< To the shown documents.
    bool m_isMovingCameras = false;
    bool m_isPresenting = false;
    Tool *m_tool = nullptr;
    Toast *m_toast;
};

} // namespace rainbow
