#include "ui/ancestry/WhyThisColor.h"

#include "ui/widgets/Prompts.h"

#include <QPointer>

namespace rainbow {

class WhyThisColor::Probe : public Tool
{
public:
    explicit Probe(WhyThisColor &owner) : m_owner(&owner) {}

    QCursor cursor() const override { return Qt::PointingHandCursor; }
    void hover(const Pointer &pointer) override { m_owner->pointAt(pointer.cell); }
    void leave() override
    {
        // The toolbox outlives this feature, and lets go of its tool last.
        if (m_owner)
            m_owner->pointAt({});
    }
    bool press(const Pointer &pointer) override
    {
        emit m_owner->ancestorsWanted(Rect::spanning(pointer.cell, pointer.cell));
        return false;
    }

private:
    QPointer<WhyThisColor> m_owner;
};

WhyThisColor::WhyThisColor(const Workspace &workspace, Toolbox &toolbox)
    : action(toolbox.add("why", Tr::tr("Why This Colour?"), "W", std::make_unique<Probe>(*this))),
      m_workspace(workspace), m_card(new StoryCard(workspace.canvases)),
      m_layer(workspace.canvases.addLayer<ParentLayer>())
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, this, &WhyThisColor::sayItIsLooking);
    connect(action, &QAction::triggered, this, &WhyThisColor::begin);
    // What is under the pointer may have been asked of the world that was left.
    connect(&workspace.current, &CurrentDocument::switched, this, &WhyThisColor::startAfresh);
    connect(&workspace.canvases, &CanvasArea::cameraMoved, this, &WhyThisColor::placeCard);
    connect(&workspace.canvases, &CanvasArea::presentingChanged, this, &WhyThisColor::placeCard);
    connect(&workspace.current, &CurrentDocument::worldChanged, this, [this] {
        m_isStale = true;
        followWorld();
    });
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &WhyThisColor::followWorld);
}

void WhyThisColor::begin()
{
    m_workspace.current->worker().pause();
    if (!m_pointed)
        m_workspace.current->remark(Tr::tr("Point at any cell."));
}

void WhyThisColor::pin(std::optional<Point> cell)
{
    m_pinned = cell;
    chooseCell();
}

void WhyThisColor::setCovered(bool isCovered)
{
    m_isCovered = isCovered;
    chooseCell();
}

void WhyThisColor::pointAt(std::optional<Point> cell)
{
    m_pointed = cell;
    chooseCell();
}

void WhyThisColor::chooseCell()
{
    std::optional<Point> cell = m_pointed ? m_pointed : m_pinned;
    if (m_isCovered)
        cell.reset();
    if (std::exchange(m_cell, cell) == cell)
        return;
    // The last answer stays until the next comes, so that the card does not flicker.
    if (m_cell)
        ask();
    else
        startAfresh();
}

void WhyThisColor::startAfresh()
{
    m_question.reset();
    m_jobs.abandonAll();
    m_patience.stop();
    m_card->hide();
    m_layer.setStory({});
    if (m_cell)
        ask();
}

void WhyThisColor::followWorld()
{
    // While it runs, each answer is waited for; otherwise there might never be one.
    const Status &status = m_workspace.current->status();
    if (m_cell && m_isStale && !status.goal && (m_jobs.isIdle() || !status.isRunning))
        ask();
}

void WhyThisColor::ask()
{
    m_jobs.abandonAll();
    if (m_question)
        return;
    m_question = std::make_unique<QObject>();
    m_workspace.current->worker().tryScene(m_question.get(), [this](const Result<Scene> &scene) {
        m_question.reset();
        if (scene)
            study(*scene);
    });
}

void WhyThisColor::study(const Scene &scene)
{
    m_isStale = false;
    m_patience.start();
    m_jobs.run(
        {}, [past = scene.past, cell = *m_cell](Task *task) { return storyOf(past, cell, task); },
        [this](const Result<CellStory> &story) {
            m_patience.stop();
            m_layer.setStory(story ? std::optional(*story) : std::nullopt);
            if (story)
                m_card->tell(*story);
            else
                m_card->say(action->iconText(), capitalized(story.error().message));
            placeCard();
        });
}

void WhyThisColor::sayItIsLooking()
{
    m_layer.setStory({});
    m_card->say(action->iconText(), Tr::tr("Looking back through the generations…"));
    placeCard();
}

void WhyThisColor::placeCard()
{
    if (m_card->isHidden() || !m_cell)
        return;
    const Canvas &canvas = m_workspace.canvas();
    const auto inArea = [&](const QRectF &pixels) {
        const qreal ratio = canvas.devicePixelRatio();
        const QRectF onCanvas(pixels.topLeft() / ratio, pixels.size() / ratio);
        return onCanvas.toAlignedRect().translated(canvas.mapTo(&m_workspace.canvases, QPoint()));
    };
    const QRectF cell = ParentLayer::squareOf(*m_cell, canvas);
    const bool isForARoom = m_pinned || m_workspace.canvases.isPresenting();
    m_card->placeBeside(inArea(cell | m_layer.extent(canvas)), inArea(cell), isForARoom);
}

} // namespace rainbow
