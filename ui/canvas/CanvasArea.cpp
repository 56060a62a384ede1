#include "ui/canvas/CanvasArea.h"

#include <QActionEvent>
#include <QHBoxLayout>

namespace rainbow {

CanvasArea::CanvasArea(CurrentDocument &current)
    : m_document(current), m_floating(addLayer<FloatingLayer>(true)), m_overlay(addLayer<OverlayLayer>(true)),
      m_toast(new Toast(this))
{
    addLayer<FrameLayer>();
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins({});
    layout()->setSpacing(2);
    addCanvas();
    connect(&current, &CurrentDocument::leaving, this, &CanvasArea::leaveDocument);
    connect(&current, &CurrentDocument::switched, this, &CanvasArea::enterDocument);
    connect(&current, &CurrentDocument::remarked, this, &CanvasArea::showRemark);
    connect(&current, &CurrentDocument::statusChanged, this, [this] {
        if (m_document->status().isRunning)
            m_toast->release();
    });
}

CanvasArea::~CanvasArea()
{
    // They use the layers, which go before a widget's children do.
    for (Canvas *canvas : m_canvases)
        canvas->disconnect(this);
    qDeleteAll(m_canvases);
}

Canvas &CanvasArea::addCanvas()
{
    auto *canvas = new Canvas(*this);
    m_canvases << canvas;
    canvas->addActions(actions());
    layout()->addWidget(canvas);
    canvas->lower();
    connect(canvas, &Canvas::activated, this, [this, canvas] { setCurrent(*canvas); });
    connect(canvas, &Canvas::pointerMoved, m_toast, &Toast::release);
    if (m_currentCanvas) {
        canvas->setView(*new View(*m_document, current().camera()));
    } else {
        setCurrent(*canvas);
        canvas->setView(View::ofTab(*m_document));
    }
    return *canvas;
}

void CanvasArea::setCurrent(Canvas &canvas)
{
    if (m_currentCanvas == &canvas)
        return;
    if (m_currentCanvas) {
        current().setTool(nullptr);
        disconnect(&current(), &Canvas::hovered, this, nullptr);
        disconnect(&current(), &Canvas::menuWanted, this, nullptr);
        current().navigator().disconnect(this);
    }
    m_currentCanvas = &canvas;
    connect(&canvas, &Canvas::hovered, this, &CanvasArea::hovered);
    connect(&canvas, &Canvas::menuWanted, this, &CanvasArea::menuWanted);
    connect(&canvas.navigator(), &Navigator::moved, this, &CanvasArea::cameraMoved);
    canvas.setTool(m_tool);
    emit cameraMoved();
}

void CanvasArea::leaveDocument()
{
    current().cancelDrag();
    current().setFocus();
}

void CanvasArea::enterDocument()
{
    m_toast->hide();
    m_overlay.setOutline({});
    View &own = View::ofTab(*m_document);
    m_canvases.first()->setView(own);
    for (Canvas *canvas : m_canvases.mid(1)) {
        canvas->view().close();
        canvas->setView(*new View(*m_document, own.camera()));
    }
}

void CanvasArea::showRemark(const Document::Remark &remark)
{
    m_toast->say(remark.text);
    // A run may fail while nobody watches, so the reason stays until somebody is back.
    if (remark.isFailure)
        m_toast->hold();
}

void CanvasArea::setTool(Tool *tool)
{
    m_tool = tool;
    current().setTool(tool);
}

void CanvasArea::paintLayers(QPainter &painter, const Canvas &canvas)
{
    for (const auto &layer : m_layers) {
        painter.save();
        layer->draw(painter, canvas);
        painter.restore();
    }
}

void CanvasArea::redraw()
{
    for (Canvas *canvas : m_canvases)
        canvas->viewport()->update();
}

void CanvasArea::actionEvent(QActionEvent *event)
{
    for (Canvas *canvas : m_canvases) {
        if (event->type() == QEvent::ActionAdded)
            canvas->addAction(event->action());
        else if (event->type() == QEvent::ActionRemoved)
            canvas->removeAction(event->action());
    }
}

} // namespace rainbow
