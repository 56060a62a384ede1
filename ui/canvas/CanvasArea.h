#pragma once

#include "ui/canvas/Canvas.h"
#include "ui/document/CurrentDocument.h"
#include "ui/widgets/Toast.h"

namespace rainbow {

/// The middle of the window: one canvas, or several side by side, each with a view of the current document.
/// The one that was last used is current, and has the tool. Features draw on all of them through layers, and
/// put their own widgets over this.
class CanvasArea : public QWidget
{
    Q_OBJECT

public:
    explicit CanvasArea(CurrentDocument &current);
    ~CanvasArea() override;

    Canvas &current() const { return *m_currentCanvas; }
    /// It starts with the current one's camera.
    Canvas &addCanvas();

    /// It lies over the cells, and under the selection and the tools' marks unless it is `onTop`.
    template <class LayerClass>
    LayerClass &addLayer(bool onTop = false)
    {
        const auto place = m_layers.begin() + (onTop ? std::ssize(m_layers) : m_layersUnderMarks++);
        return static_cast<LayerClass &>(**m_layers.insert(place, std::make_unique<LayerClass>(*this)));
    }
    FloatingLayer &floating() { return m_floating; }
    OverlayLayer &overlay() { return m_overlay; }
    void paintLayers(QPainter &painter, const Canvas &canvas);
    void redraw();

    void setTool(Tool *tool);

signals:
    // The current canvas's.
    void hovered(std::optional<rainbow::Point> cell);
    void cameraMoved();
    void menuWanted(QPoint onScreen);

    void resized();

protected:
    void resizeEvent(QResizeEvent *) override { emit resized(); }
    /// Bare keys act while any canvas has the focus.
    void actionEvent(QActionEvent *event) override;

private:
    void setCurrent(Canvas &canvas);
    void leaveDocument();
    void enterDocument();
    void showRemark(const Document::Remark &remark);

    CurrentDocument &m_document;
    std::vector<std::unique_ptr<CanvasLayer>> m_layers; ///< From the bottom.
    std::ptrdiff_t m_layersUnderMarks = 0;
    FloatingLayer &m_floating;
    OverlayLayer &m_overlay;
    QList<Canvas *> m_canvases;
    Canvas *m_currentCanvas = nullptr;
    Tool *m_tool = nullptr;
    Toast *m_toast;
};

} // namespace rainbow
