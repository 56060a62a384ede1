#include "ui/ancestry/WhyThisColor.h"

#include "ui/widgets/Prompts.h"

#include <QPainter>
#include <QPointer>

namespace rainbow {

class WhyThisColor::Probe : public Tool
{
public:
    explicit Probe(WhyThisColor &owner) : m_owner(&owner) {}

    QCursor cursor() const override { return Qt::PointingHandCursor; }
    void hover(const Pointer &pointer) override { m_owner->pointAt(pointer); }
    void leave() override
    {
        // The toolbox outlives this feature, and lets go of its tool last.
        if (m_owner)
            m_owner->forget();
    }
    bool press(const Pointer &pointer) override
    {
        emit m_owner->ancestorsWanted(Rect::spanning(pointer.cell, pointer.cell));
        return false;
    }

private:
    QPointer<WhyThisColor> m_owner;
};

class WhyThisColor::ParentLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    void setStory(const std::optional<CellStory> &story)
    {
        m_story = story;
        update();
    }

private:
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        if (!m_story)
            return;
        constexpr std::size_t mostOutlined = 4096;
        const double pen =
            std::clamp(canvas.camera().zoom().pixels / 10.0, 1.0, 3 * canvas.devicePixelRatio());
        const auto square = [&](Point cell) { return canvas.outlineOf(Rect::spanning(cell, cell)); };
        painter.setRenderHint(QPainter::Antialiasing);
        // A parent may have died since, so its place is also tinted with the colour that it had.
        for (const PlacedCell &parent :
             std::span(m_story->parents).first(std::min(m_story->parents.size(), mostOutlined))) {
            QColor tint(colorOf(parent.cell));
            tint.setAlpha(110);
            painter.setBrush(tint);
            painter.setPen(QPen(canvas.contrast(), pen, Qt::DotLine));
            painter.drawPolygon(square(parent.position));
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(canvas.contrast(), 1.5 * pen, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawPolygon(square(m_story->position));
    }

    std::optional<CellStory> m_story;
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
    connect(&workspace.current, &CurrentDocument::switched, this, [this] {
        // What is under the pointer may have been asked of the world that was left.
        const std::optional<Point> cell = m_cell;
        forget();
        m_cell = cell;
        if (m_cell)
            ask();
    });
    connect(&workspace.current, &CurrentDocument::worldChanged, this, [this] {
        m_isStale = true;
        followWorld();
    });
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &WhyThisColor::followWorld);
}

void WhyThisColor::begin()
{
    m_workspace.current->worker().pause();
    if (!m_cell)
        m_workspace.current->remark(Tr::tr("Point at any cell."));
}

void WhyThisColor::pointAt(const Pointer &pointer)
{
    m_card->keepClearOf(m_workspace.canvas().mapTo(&m_workspace.canvases,
                                                   pointer.pixel / m_workspace.canvas().devicePixelRatio()));
    if (std::exchange(m_cell, pointer.cell) != pointer.cell)
        ask();
}

void WhyThisColor::forget()
{
    m_cell.reset();
    m_question.reset();
    m_jobs.abandonAll();
    m_patience.stop();
    m_card->hide();
    m_layer.setStory({});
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
        });
}

void WhyThisColor::sayItIsLooking()
{
    m_layer.setStory({});
    m_card->say(action->iconText(), Tr::tr("Looking back through the generations…"));
}

} // namespace rainbow
