#include "ui/canvas/CanvasArea.h"

#include "ui/widgets/Prompts.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace rainbow {

CanvasArea::CanvasArea(Tabs &tabs)
    : m_tabs(tabs), m_document(tabs.current()), m_split(tabs), m_floating(addLayer<FloatingLayer>(true)),
      m_overlay(addLayer<OverlayLayer>(true)), m_toast(new Toast(this))
{
    addLayer<FrameLayer>();
    m_preview = &addLayer<StillLayer>();
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    arrange();
    connect(&m_split, &Split::changed, this, &CanvasArea::arrange);
    connect(&m_document, &CurrentDocument::leaving, this, &CanvasArea::leaveDocument);
    connect(&m_document, &CurrentDocument::switched, this, &CanvasArea::enterDocument);
    connect(&m_document, &CurrentDocument::remarked, this, &CanvasArea::showRemark);
    connect(&m_document, &CurrentDocument::editing, this, &CanvasArea::dismissRemark);
    connect(&m_document, &CurrentDocument::statusChanged, this, [this] {
        if (m_document->status().isRunning)
            m_toast->release();
    });
}

CanvasArea::~CanvasArea()
{
    // They use the layers, which go before a widget's children do.
    for (Canvas *canvas : findChildren<Canvas *>())
        canvas->disconnect(this);
    qDeleteAll(m_panes);
}

QList<Canvas *> CanvasArea::all() const
{
    QList<Canvas *> canvases;
    for (const Pane *pane : m_panes)
        canvases << &pane->canvas();
    return canvases;
}

void CanvasArea::activate(Canvas &canvas)
{
    if (isCurrent(canvas) || m_wantedCanvas || !all().contains(&canvas))
        return;
    const QScopedValueRollback wanting(m_wantedCanvas, &canvas);
    if (m_document.is(canvas.document()))
        setCurrent(canvas);
    else
        m_tabs.setCurrent(canvas.document());
    canvas.setFocus();
}

void CanvasArea::setPresenting(bool isPresenting)
{
    if (std::exchange(m_isPresenting, isPresenting) == isPresenting)
        return;
    for (Canvas *canvas : all()) {
        if (!isPresenting)
            canvas->endPresenting();
        else if (isCurrent(*canvas) || !m_split.isLinked())
            canvas->beginPresenting();
    }
    showHeaders();
    redraw();
    emit presentingChanged();
}

void CanvasArea::arrange()
{
    const bool isSplit = m_split.isShown();
    const QList<View *> views = isSplit ? m_split.views() : QList{&View::ofTab(*m_document)};
    const bool hadFocus = m_currentCanvas && current().hasFocus();
    const qsizetype place = placeOfCurrent(views);
    {
        const QScopedValueRollback moving(m_isMovingCameras, true);
        while (m_panes.size() < views.size())
            addPane();
        // A world that has no camera yet is fitted to its canvas, which needs its size first.
        for (const Pane *pane : m_panes)
            pane->canvas().leaveView();
        layOut(views.size(), place);
        for (qsizetype index = 0; index < views.size(); ++index)
            m_panes[index]->setView(*views[index]);
        setCurrent(m_panes[place]->canvas());
    }
    if (hadFocus)
        current().setFocus();
    while (m_panes.size() > views.size())
        m_panes.takeLast()->deleteLater(); // Its own button may have asked for this.
    showHeaders();
    shareCamera(current());
    showDocuments(isSplit ? m_split.documents() : QList<Document *>());
    emit arranged();
}

void CanvasArea::addPane()
{
    auto *pane = new Pane(*this, m_tabs, m_split, m_panes.size());
    m_panes << pane;
    pane->setParent(this);
    pane->lower();
    Canvas &canvas = pane->canvas();
    connect(&canvas, &Canvas::pointerMoved, m_toast, &Toast::release);
    connect(&canvas, &Canvas::used, this, &CanvasArea::dismissRemark);
    connect(&canvas.navigator(), &Navigator::moved, this, [this, &canvas] {
        shareCamera(canvas);
        if (isCurrent(canvas))
            emit cameraMoved();
    });
}

void CanvasArea::layOut(qsizetype count, qsizetype current)
{
    const bool isOverlaid = count > 1 && m_split.isOverlaid();
    const int columns = count == 4 ? 2 : 3;
    for (int index = 0; index < m_panes.size(); ++index) {
        m_grid->removeWidget(m_panes[index]);
        m_grid->addWidget(m_panes[index], index / columns, index % columns);
        m_panes[index]->setVisible(isOverlaid ? index == current : index < count);
    }
    m_grid->activate();
}

qsizetype CanvasArea::placeOfCurrent(const QList<View *> &views) const
{
    const auto isOfCurrent = [this](const View *view) { return view && m_document.is(view->document()); };
    const qsizetype wanted = all().indexOf(m_wantedCanvas ? m_wantedCanvas : m_currentCanvas);
    return isOfCurrent(views.value(wanted)) ? wanted
                                            : std::ranges::find_if(views, isOfCurrent) - views.begin();
}

void CanvasArea::showDocuments(const QList<Document *> &documents)
{
    for (Document *document : m_tabs.all())
        document->setInSplit(documents.contains(document));
    m_listener = std::make_unique<QObject>();
    for (Document *document : documents) {
        connect(document, &Document::remarked, m_listener.get(),
                [this, document](const Document::Remark &remark) {
                    if (!m_document.is(*document))
                        showRemark({QString("%1: %2").arg(document->displayName(), remark.text),
                                    remark.isFailure, true});
                });
    }
}

void CanvasArea::setCurrent(Canvas &canvas)
{
    if (isCurrent(canvas))
        return;
    if (m_currentCanvas) {
        current().setTool(nullptr);
        disconnect(&current(), &Canvas::hovered, this, nullptr);
        disconnect(&current(), &Canvas::menuWanted, this, nullptr);
    }
    m_currentCanvas = &canvas;
    for (Pane *pane : m_panes)
        pane->markCurrent(isCurrent(pane->canvas()));
    connect(&canvas, &Canvas::hovered, this, &CanvasArea::hovered);
    connect(&canvas, &Canvas::menuWanted, this, &CanvasArea::menuWanted);
    canvas.setTool(m_tool);
    emit cameraMoved();
}

void CanvasArea::showHeaders()
{
    for (Pane *pane : m_panes)
        pane->setHeaderShown(m_split.isShown() && !m_split.isOverlaid() && !m_isPresenting);
}

void CanvasArea::shareCamera(Canvas &source)
{
    if (m_isMovingCameras || !m_split.isLinked() || source.parentWidget()->isHidden())
        return;
    const QScopedValueRollback moving(m_isMovingCameras, true);
    for (Canvas *canvas : all()) {
        if (canvas != &source)
            canvas->takePlace(source.navigator().place());
    }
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
    arrange();
}

void CanvasArea::showRemark(const Document::Remark &remark)
{
    m_toast->say(remark.isVerbatim ? remark.text : capitalized(remark.text));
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
        if (!layer->isForEveryWorld() && !m_document.is(canvas.document()))
            continue;
        painter.save();
        layer->draw(painter, canvas);
        painter.restore();
    }
}

void CanvasArea::redraw()
{
    for (Canvas *canvas : all())
        canvas->viewport()->update();
}

} // namespace rainbow
