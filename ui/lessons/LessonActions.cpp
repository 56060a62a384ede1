#include "ui/lessons/LessonActions.h"

#include "ui/canvas/LargeType.h"

#include <QMenu>
#include <QPainter>
#include <QPainterPath>

namespace rainbow {

/// A page's outlines and signs. They go when its world changes, since they might then be untrue.
class LessonActions::MarkLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    const LessonActions *owner = nullptr;

private:
    bool isForEveryWorld() const override { return true; }
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        const int size = canvas.camera().zoom().pixels;
        if (size < Look::leastGridPixels || !owner->m_stage.showsThePage(canvas.document()))
            return;
        const QFont font = typeOfSize(std::max(size * 2 / 3, std::min(size, 48)), QFont::Bold);
        const QPen outline(canvas.contrast(), std::max(size / 20.0, 2.0));
        const QPen halo(QColor(0, 0, 0), size / 10.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const LessonPage::Mark &mark : owner->shownPage().marks) {
            const QRectF square(canvas.camera().pixelOf(mark.cell), QSizeF(size, size));
            QPainterPath path;
            if (mark.sign.isEmpty()) {
                path.addRoundedRect(square.marginsRemoved(QMarginsF() + size * 0.09), size / 6.0, size / 6.0);
                painter.strokePath(path, outline);
            } else {
                path.addText(QPointF(), font, mark.sign);
                path.translate(square.center() - path.boundingRect().center());
                painter.strokePath(path, halo);
                painter.fillPath(path, Qt::white);
            }
        }
    }
};

LessonActions::LessonActions(const Workspace &workspace)
    : menu(workspace.actions.addMenu("lessons", Tr::tr("Lessons"))->menuAction()), m_workspace(workspace),
      m_stage(workspace)
{
    workspace.canvases.addLayer<MarkLayer>().owner = this;
    Actions &actions = workspace.actions;
    for (std::size_t index = 0; index < lessons().size(); ++index) {
        const QString id = QString("lesson-%1").arg(index + 1);
        const QString name = Tr::data(lessons()[index].name);
        menu->menu()->addAction(actions.add(id, name, {}, this, [this, index] { start(index); }));
    }
    // These are the keys that a presenter's clicker sends.
    m_whileShown = {
        actions.add("next-page", Tr::tr("Next Page"), "PgDown", this, &LessonActions::goOn),
        actions.add("previous-page", Tr::tr("Previous Page"), "PgUp", this, &LessonActions::goBack),
        actions.add("end-lesson", Tr::tr("End the Lesson"), {}, this, &LessonActions::end)};
    menu->menu()->addSeparator();
    menu->menu()->addActions(m_whileShown);

    connect(&bar, &LessonBar::nextWanted, this, &LessonActions::goOn);
    connect(&bar, &LessonBar::backWanted, this, &LessonActions::goBack);
    connect(&bar, &LessonBar::endWanted, this, &LessonActions::end);
    connect(&m_stage, &LessonStage::broken, this, &LessonActions::end);
    connect(&workspace.current, &CurrentDocument::switched, this, &LessonActions::enterDocument);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &LessonActions::refresh);
    connect(&workspace.current, &CurrentDocument::undoChanged, this, &LessonActions::refresh);
    connect(&workspace.canvases, &CanvasArea::resized, &bar, &LessonBar::fitType);
    refresh();
}

void LessonActions::start(std::size_t lesson)
{
    turnTo(lesson, 0, false);
    m_workspace.canvas().setFocus();
}

/// Onward, it plays what happens between the two pages.
void LessonActions::turnTo(std::size_t lesson, std::size_t page, bool isOnward)
{
    emit turning();
    const LessonPage &before = shownPage();
    const LessonPage &next = lessons().at(lesson).pages.at(page);
    const bool plays = isOnward && before.worlds == next.worlds;
    m_lesson = lesson;
    m_page = page;
    bar.showPage(lesson, page);
    m_stage.show(next, Tr::data(lessons()[lesson].name), plays ? before.generation : next.generation);
    refresh();
    m_workspace.canvases.redraw();
}

void LessonActions::goOn()
{
    if (m_page + 1 < lessons()[m_lesson].pages.size())
        turnTo(m_lesson, m_page + 1, true);
    else if (m_lesson + 1 < lessons().size())
        turnTo(m_lesson + 1, 0, false);
    else
        finish();
}

void LessonActions::finish()
{
    end();
    m_workspace.current->remark(m_workspace.canvases.isPresenting()
                                    ? Tr::tr("That was the last lesson. Press Esc to leave full screen.")
                                    : Tr::tr("That was the last lesson. Presets has more worlds to try."));
}

void LessonActions::goBack()
{
    if (m_page > 0)
        turnTo(m_lesson, m_page - 1, false);
    else if (m_lesson > 0)
        turnTo(m_lesson - 1, lessons()[m_lesson - 1].pages.size() - 1, false);
}

void LessonActions::end()
{
    m_stage.clear();
    m_workspace.canvas().setFocus();
    refresh();
    m_workspace.canvases.redraw();
}

/// The window may have changed its size while the lesson was behind another tab.
void LessonActions::enterDocument()
{
    if (m_stage.isInFront() && bar.isHidden())
        m_workspace.canvas().navigator().keepFitted(shownPage().view);
    refresh();
}

void LessonActions::refresh()
{
    const bool isShown = m_stage.isInFront();
    bar.setVisible(isShown);
    for (QAction *action : m_whileShown)
        action->setEnabled(isShown);
    const std::optional<Point> birth =
        m_stage.showsThePage(*m_workspace.current) ? shownPage().birth : std::nullopt;
    if (std::exchange(m_birth, birth) != birth)
        emit birthChanged(birth);
}

} // namespace rainbow
