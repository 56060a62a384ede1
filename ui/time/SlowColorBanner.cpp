#include "ui/time/SlowColorBanner.h"

#include "core/analysis/ColorCost.h"
#include "core/editing/Edits.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace rainbow {
namespace {

constexpr int firstLookMs = 2500;
constexpr double worthSaying = 5;

struct ColorChoice {
    bool isKept = false;
};

} // namespace

SlowColorBanner::SlowColorBanner(const Workspace &workspace) : m_workspace(workspace)
{
    setObjectName("banner");
    auto *drop = new QPushButton(Tr::tr("Go On without Colour"));
    drop->setObjectName("dropColor");
    QToolButton *close = iconButton("close", Tr::tr("Keep the colours"));
    setLayout(rowOf({m_message, drop, close}));
    layout()->setContentsMargins(12, 4, 6, 4);
    hide();

    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SlowColorBanner::compare);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &SlowColorBanner::followStatus);
    connect(&workspace.current, &CurrentDocument::leaving, this, &SlowColorBanner::stopWatching);
    connect(drop, &QPushButton::clicked, this, &SlowColorBanner::dropColor);
    connect(close, &QToolButton::clicked, this, &SlowColorBanner::dismiss);
}

std::optional<Generation> SlowColorBanner::goal() const
{
    const Status &status = m_workspace.current->status();
    if (status.inheritance == Inheritance::None)
        return {};
    return status.isRunning && m_workspace.current->speed().isHyper ? maxGeneration : status.goal;
}

void SlowColorBanner::followStatus()
{
    if (goal() == m_watchedGoal)
        return;
    stopWatching();
    m_watchedGoal = goal();
    m_start = m_workspace.current->status().generation;
    m_clock = {};
    if (m_watchedGoal && !m_workspace.current->state<ColorChoice>().isKept)
        m_timer.start(firstLookMs);
}

void SlowColorBanner::stopWatching()
{
    m_watchedGoal.reset();
    m_timer.stop();
    m_jobs.abandonAll();
    hide();
}

void SlowColorBanner::compare()
{
    Document &document = *m_workspace.current;
    document.worker().requestScene(this, [this, &document, watched = m_watchedGoal](const Scene &scene) {
        if (!m_workspace.current.is(document) || !watched || watched != m_watchedGoal)
            return;
        const double seconds = m_clock.seconds();
        const double pace =
            static_cast<double>(std::max<Generation>(scene.world.generation - m_start, 1)) / seconds;
        if (static_cast<double>(*watched - scene.world.generation) / pace < seconds)
            return; // It is nearly there.
        m_jobs.run(
            {},
            [world = scene.world, watched, seconds,
             bytes = document.resources().memoryBytes / 4](Task *task) {
                return paceWithoutColor(world, *watched, seconds / 3, {1, bytes}, task);
            },
            [this, pace](const Result<std::optional<double>> &plain) {
                if (plain && *plain)
                    judge(**plain / pace);
            });
    });
}

void SlowColorBanner::judge(double speedUp)
{
    if (speedUp < worthSaying) {
        m_timer.start(static_cast<int>(std::min(2 * m_clock.seconds(), 3600.0) * 1000));
        return;
    }
    m_message->setText(speedUp > 1000
                           ? Tr::tr("Colour makes this run over a thousand times slower.")
                           : Tr::tr("Colour makes this run about %1 times slower.")
                                 .arg(QString::number(speedUp, 'g', speedUp < 10 ? 1 : 2).toDouble()));
    show();
}

void SlowColorBanner::dropColor()
{
    Document &document = *m_workspace.current;
    const std::optional<Generation> seeking = document.status().goal;
    // One stroke, so that one undo brings the colours back.
    Edit plain = edits::setInheritance(Inheritance::None);
    plain.stroke = document.newStroke();
    document.edit(plain);
    if (seeking)
        document.worker().seek(*seeking, plain.stroke);
    hide();
    m_workspace.canvas().setFocus();
}

void SlowColorBanner::dismiss()
{
    m_workspace.current->state<ColorChoice>().isKept = true;
    hide();
    m_workspace.canvas().setFocus();
}

} // namespace rainbow
