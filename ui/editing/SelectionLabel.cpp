#include "ui/editing/SelectionLabel.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

SelectionLabel::SelectionLabel(CurrentDocument &current) : m_current(current)
{
    setObjectName("selection");
    setMinimumWidth(1);
    m_calm.setSingleShot(true);
    connect(&m_calm, &QTimer::timeout, this, &SelectionLabel::count);
    connect(&current, &CurrentDocument::selectionChanged, this, &SelectionLabel::startAnew);
    connect(&current, &CurrentDocument::worldChanged, this, &SelectionLabel::countSoon);
}

void SelectionLabel::startAnew()
{
    m_question.reset();
    m_jobs.abandonAll();
    present("…");
    countSoon();
}

/// Counting needs a snapshot, which a run should seldom have to wait for.
void SelectionLabel::countSoon()
{
    if (!m_current->selection().isEmpty() && !m_calm.isActive())
        m_calm.start(m_current->status().isRunning ? 500 : 40);
}

void SelectionLabel::count()
{
    m_question = std::make_unique<QObject>();
    m_current->worker().tryScene(m_question.get(), [this](const Result<Scene> &scene) {
        if (!scene)
            return;
        m_jobs.abandonAll();
        m_jobs.run(
            {},
            [world = scene->world, area = m_current->selection()](Task *) {
                return populationOf(cropped(world.cells, area), world.rule);
            },
            [this](const Result<Population> &population) {
                present(population ? grouped(*population) : "?");
            });
    });
}

void SelectionLabel::present(const QString &population)
{
    const Rect &area = m_current->selection();
    setText(area.isEmpty() ? QString()
                           : Tr::tr("Selected: %1 × %2, population %3")
                                 .arg(grouped(area.width), grouped(area.height), population));
}

} // namespace rainbow
