#include "ui/shell/StatusBar.h"
#include "ui/canvas/tools/StatePicker.h"
#include "ui/editing/SelectionLabel.h"
#include "ui/widgets/Prompts.h"

#include "core/model/ValueText.h"
#include "ui/shell/ProgressStrip.h"

#include <cmath>

namespace rainbow {
namespace {

QLabel *statusLabel(const char *name, int leastWidth)
{
    QLabel *label = plainLabel(name);
    label->setWordWrap(false);
    label->setMinimumWidth(leastWidth);
    return label;
}

} // namespace

StatusBar::StatusBar(const Workspace &workspace, const ViewActions &view)
    : m_current(workspace.current), m_canvases(workspace.canvases),
      m_generation(statusLabel("generation", 140)), m_population(statusLabel("population", 150)),
      m_speed(statusLabel("speed", 60)), m_pointer(statusLabel("pointer", 20)),
      m_zoom(statusLabel("zoom", 50)), m_rule(statusLabel("rule", 70))
{
    setSizeGripEnabled(false);
    for (QLabel *label : {m_generation, m_population, m_speed})
        addWidget(label);
    addWidget(new ProgressStrip(workspace));
    addPermanentWidget(new SelectionLabel(m_current));
    const auto button = [](QAction *action, Qt::ToolButtonStyle style) {
        QToolButton *made = wordButton(action);
        made->setToolButtonStyle(style);
        made->setIconSize({16, 16});
        return made;
    };
    m_zoom->setAlignment(Qt::AlignCenter);
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_pointer, m_rule, button(view.zoomOut, Qt::ToolButtonIconOnly), m_zoom,
             button(view.zoomIn, Qt::ToolButtonIconOnly), button(view.fit, Qt::ToolButtonTextOnly)})
        addPermanentWidget(widget);
    connect(&workspace.canvases, &CanvasArea::hovered, this, &StatusBar::showPointer);
    connect(&m_current, &CurrentDocument::statusChanged, this, &StatusBar::showStatus);
}

void StatusBar::setPast(std::optional<Generation> generation)
{
    m_pastGeneration = generation;
    showStatus();
}

void StatusBar::setPastPicture(const std::optional<World> &world)
{
    m_pastPopulation.reset();
    if (world)
        m_pastPopulation = populationOf(world->cells, world->rule);
    showStatus();
}

void StatusBar::showStatus()
{
    const Status &status = m_current->status();
    showPointer(m_cell);
    if (const QString rule = status.rule.toString().left(400); rule != m_rule->accessibleName()) {
        m_rule->setAccessibleName(rule);
        m_rule->setText(m_rule->fontMetrics().elidedText(rule, Qt::ElideMiddle, 220));
        m_rule->setToolTip(plainToolTip(rule));
    }
    m_generation->setText(Tr::tr("Generation %1").arg(grouped(m_pastGeneration.value_or(status.generation))));
    m_population->setText(Tr::tr("Population %1").arg(grouped(m_pastPopulation.value_or(status.population))));
    const QString rate = status.runsBackwards ? Tr::tr("%1 generations a second, backwards")
                                              : Tr::tr("%1 generations a second");
    const auto perSecond = static_cast<Population>(std::round(status.generationsPerSecond));
    m_speed->setText(status.isRunning ? rate.arg(grouped(perSecond)) : Tr::tr("Paused"));
    m_speed->setVisible(!status.goal && (!status.isRunning || status.generationsPerSecond > 1.5));
    m_zoom->setText(m_canvases.current().camera().zoom().toString());
}

void StatusBar::showPointer(std::optional<Point> cell)
{
    m_cell = cell;
    QString text = cell ? QString("x %1, y %2").arg(cell->x).arg(cell->y) : QString();
    const Frame frame = m_canvases.current().view().frame();
    const Rule &rule = m_current->status().rule;
    if (cell && frame.states && frame.states->viewport.rect().contains(*cell)) {
        const unsigned state = stateOf(frame.states->cells[frame.states->indexOf(*cell)]);
        if (static_cast<int>(state) < rule.states())
            text.prepend(StatePicker::describe(rule.law(), state) + "    ");
    }
    m_pointer->setText(text);
}

} // namespace rainbow
