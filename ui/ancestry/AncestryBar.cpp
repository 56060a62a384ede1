#include "ui/ancestry/AncestryBar.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "ui/widgets/Icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rainbow {
namespace {

/// The world then, in grey but for the ancestors.
World withAncestorsLit(const Past &past, const Ancestry &ancestry, Generation generation, Color background,
                       Task *task) noexcept(false)
{
    World world = past.replay(generation, Rect::everything(), generation, task)->world();
    const Pattern others = without(world.cells, patternOf(ancestry.at(generation)));
    world.cells =
        overlaid(world.cells, recolored(others, blend(background, isLight(background) ? black : white, 40)));
    return world;
}

std::vector<Rect> spreadOf(const Ancestry &ancestry)
{
    std::vector<Rect> spread;
    spread.reserve(ancestry.backwards.size());
    Rect around;
    for (const std::vector<Point> &ancestors : ancestry.backwards) {
        for (const Point cell : ancestors)
            around = around.united(Rect::spanning(cell, cell));
        spread.push_back(around);
    }
    return spread;
}

/// A short line plays slowly enough to follow each birth, and a long one within about this time.
constexpr int longestPlayMs = 15'000;

} // namespace

/// Outlines the cells whose ancestors are lit.
class AncestryBar::PastLayer : public StillLayer
{
public:
    using StillLayer::StillLayer;

    Rect chosen;

private:
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        if (!isShown())
            return;
        StillLayer::draw(painter, canvas);
        painter.setPen(QPen(canvas.contrast(), 1.5 * canvas.devicePixelRatio(), Qt::DashLine));
        painter.drawPolygon(canvas.outlineOf(chosen));
    }
};

AncestryBar::AncestryBar(const Workspace &workspace, Toolbox &toolbox)
    : action(workspace.actions.add("ancestors", Tr::tr("Show Ancestors"), "Ctrl+Shift+A", this,
                                   &AncestryBar::traceSelection)),
      m_workspace(workspace), m_toolbox(toolbox), m_pan(workspace.canvases),
      m_layer(workspace.canvases.addLayer<PastLayer>())
{
    setObjectName("ancestry");
    m_slider->setObjectName("ancestryGeneration");
    QToolButton *first = iconButton("reset", Tr::tr("The first ancestors"));
    QToolButton *back = iconButton("step-back", Tr::tr("Step Back"));
    QToolButton *forward = iconButton("step", Tr::tr("Step"));
    m_play->setObjectName("ancestryPlay");
    auto *done = new QPushButton(Tr::tr("Done"));
    auto *controls = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{first, back, m_play, forward,
                                                            described(m_slider, Tr::tr("Generation")), done})
        controls->addWidget(widget, widget == m_slider ? 1 : 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(m_summary);
    layout->addLayout(controls);
    hide();

    for (const auto &[button, move] : {std::pair{first, QSlider::SliderToMinimum},
                                       {back, QSlider::SliderSingleStepSub},
                                       {forward, QSlider::SliderSingleStepAdd}}) {
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, m_slider,
                [this, how = move] { m_slider->triggerAction(how); });
    }
    connect(m_slider, &QSlider::valueChanged, this, &AncestryBar::showGeneration);
    // Any move of the user's own takes over from Play.
    connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_player.isActive()); });
    connect(&m_player, &QTimer::timeout, this, &AncestryBar::playOn);
    connect(done, &QPushButton::clicked, &toolbox, &Toolbox::endLoan);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &AncestryBar::followWorld);
    connect(&workspace.current, &CurrentDocument::lookChanged, this, &AncestryBar::showGeneration);
}

void AncestryBar::traceSelection()
{
    const Rect selection = m_workspace.current->selection();
    if (selection.isEmpty())
        m_workspace.current->remark(Tr::tr("Select some cells first, or click one with Why This Colour."));
    else
        trace(selection);
}

void AncestryBar::trace(const Rect &area)
{
    Document &document = *m_workspace.current;
    document.worker().pause();
    document.worker().requestScene(this, [this, &document, area](const Scene &scene) {
        document.jobs().run(
            Tr::tr("Tracing ancestors…"),
            [past = scene.past, area, revision = scene.revision](Task *task) {
                Findings found{past, ancestryOf(past, area, task), area, revision};
                found.spread = spreadOf(found.ancestry);
                return std::make_shared<const Findings>(std::move(found));
            },
            [this, &document](const Result<std::shared_ptr<const Findings>> &findings) {
                if (!findings)
                    document.remark(findings.error().message);
                else if ((*findings)->ancestry.backwards.front().empty())
                    document.remark(Tr::tr("No cell lives there."));
                else if (m_workspace.current.is(document) && isAboutThePresent(**findings))
                    begin(*findings);
            });
    });
}

bool AncestryBar::isAboutThePresent(const Findings &findings) const
{
    const Status &status = m_workspace.current->status();
    return m_workspace.current->revision() == findings.revision &&
           status.generation == findings.ancestry.last && !status.isRunning && !status.goal;
}

void AncestryBar::begin(const std::shared_ptr<const Findings> &findings)
{
    m_toolbox.borrow(m_pan, [this] { end(); });
    // The slider counts back from 0, since a generation may not fit an int.
    m_slider->setRange(static_cast<int>(findings->ancestry.first() - findings->ancestry.last), 0);
    m_slider->setValue(0);
    m_play->setEnabled(m_slider->minimum() < 0);
    m_findings = findings;
    Canvas &canvas = m_workspace.canvas();
    m_view = &canvas.view();
    m_placeBefore = canvas.navigator().place();
    m_wasPresenting = m_workspace.canvases.isPresenting();
    canvas.navigator().keepFitted(findings->spread.front());
    emit shownChanged(true);
    show();
    m_slider->setFocus();
    showGeneration();
}

void AncestryBar::followWorld()
{
    if (m_findings && !isAboutThePresent(*m_findings))
        m_toolbox.endLoan();
}

void AncestryBar::showGeneration()
{
    if (!m_findings)
        return;
    const Generation generation = m_findings->ancestry.last + m_slider->value();
    describe(generation);
    keepInView(generation);
    makePicture(generation);
    emit generationChanged(generation);
}

/// Until the user moves the camera.
void AncestryBar::keepInView(Generation generation)
{
    constexpr Coord margin = 5;
    Navigator &navigator = m_workspace.canvas().navigator();
    if (navigator.fitted())
        navigator.keepFitted(m_findings->spread.at(m_findings->ancestry.last - generation).grown(margin));
}

void AncestryBar::describe(Generation generation)
{
    const Ancestry &ancestry = m_findings->ancestry;
    QString hint;
    if (generation == ancestry.first() && ancestry.isCutShort)
        hint = Tr::tr("The line goes on, but ancestry ends after %1 generations or %2 cells in all.")
                   .arg(grouped(Ancestry::mostGenerations), grouped(Ancestry::mostCells));
    else if (generation == ancestry.first())
        hint = Tr::tr("The line begins here.");
    else if (generation == ancestry.last)
        hint = Tr::tr("Press Play, or drag the slider to the left to go back in time.");
    m_summary->setText(Tr::tr("Generation %1. Ancestors: %2.")
                           .arg(grouped(generation), grouped(ancestry.at(generation).size())) +
                       ' ' + hint);
}

void AncestryBar::makePicture(Generation generation)
{
    // During a scrub the picture under way is finished, and then the newest is made.
    if (!m_jobs.isIdle())
        return;
    m_jobs.run(
        {},
        [findings = m_findings, generation, background = m_workspace.current->look().background](Task *task) {
            return withAncestorsLit(findings->past, findings->ancestry, generation, background, task);
        },
        [this, findings = m_findings, shown = m_slider->value()](const Result<World> &world) {
            if (findings == m_findings && world) {
                Look look = m_workspace.current->look();
                look.coloring = Coloring::Inherited;
                m_layer.chosen = findings->area;
                m_layer.show(*world, look);
                emit pictureChanged(*world);
            } else if (findings == m_findings) {
                m_workspace.current->remark(world.error().message);
            }
            if (findings != m_findings || shown != m_slider->value())
                showGeneration();
        });
}

void AncestryBar::setPlaying(bool isPlaying)
{
    const int span = -m_slider->minimum();
    m_player.stop();
    if (isPlaying && span > 0) {
        if (m_slider->value() == 0)
            m_slider->setValue(m_slider->minimum());
        m_player.start(std::clamp(longestPlayMs / span, 40, 500));
    }
    m_play->setIcon(themedIcon(m_player.isActive() ? "pause" : "run"));
}

void AncestryBar::playOn()
{
    if (!m_jobs.isIdle())
        return;
    const int stride = std::max(-m_slider->minimum() * m_player.interval() / longestPlayMs, 1);
    m_slider->setValue(m_slider->value() + stride);
    if (m_slider->value() == 0)
        setPlaying(false);
}

void AncestryBar::restoreView()
{
    for (Canvas *canvas : m_workspace.canvases.all()) {
        if (!canvas->hasView() || &canvas->view() != m_view)
            continue;
        canvas->navigator().goTo(m_placeBefore);
        if (m_workspace.canvases.isPresenting() && !m_wasPresenting)
            canvas->beginPresenting();
    }
}

void AncestryBar::end()
{
    setPlaying(false);
    m_findings.reset();
    restoreView();
    emit generationChanged({});
    m_layer.clear();
    emit pictureChanged({});
    m_workspace.canvas().setFocus();
    hide();
    emit shownChanged(false);
}

void AncestryBar::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        m_toolbox.endLoan();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_play->click();
    else if (key == Qt::Key_Space)
        m_slider->triggerAction(QSlider::SliderSingleStepAdd);
    else if (key == Qt::Key_Backspace)
        m_slider->triggerAction(QSlider::SliderSingleStepSub);
    else
        QFrame::keyPressEvent(event);
}

} // namespace rainbow
