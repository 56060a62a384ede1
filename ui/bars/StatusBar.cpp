#include "core/model/ValueText.h"
#include "ui/bars/Bars.h"
#include "ui/support/Widgets.h"

#include <QProgressBar>
#include <QStatusBar>

#include <cmath>

namespace rainbow {

void fillStatusBar(const Workspace &workspace)
{
    Document &document = workspace.document;
    QStatusBar *bar = workspace.window.statusBar();
    bar->setSizeGripEnabled(false);
    const auto addLabel = [bar](const char *name, int width, bool isOnRight) {
        QLabel *label = plainLabel(name);
        label->setWordWrap(false);
        label->setMinimumWidth(width);
        isOnRight ? bar->addPermanentWidget(label) : bar->addWidget(label);
        return label;
    };
    QLabel *generation = addLabel("generation", 140, false);
    QLabel *population = addLabel("population", 150, false);
    QLabel *speed = addLabel("speed", 60, false);
    auto *progress = described(new QProgressBar, Tr::tr("Go to Generation"));
    progress->setMaximumSize(160, 16);
    auto *cancel = new QToolButton;
    cancel->setObjectName("cancelSeek");
    cancel->setText(Tr::tr("Cancel"));
    QObject::connect(cancel, &QToolButton::clicked, bar,
                     [&document] { document.simulation().setRunning(false); });
    bar->addWidget(progress);
    bar->addWidget(cancel);
    QLabel *pointer = addLabel("pointer", 20, true);
    QLabel *zoom = addLabel("zoom", 20, true);
    QLabel *engine = addLabel("engineName", 20, true);

    QObject::connect(&workspace.canvas, &Canvas::hovered, bar, [pointer](std::optional<Point> cell) {
        pointer->setText(cell ? QString("x %1, y %2").arg(cell->x).arg(cell->y) : QString());
    });
    const auto refresh = [=, &document, start = Generation{}]() mutable {
        const Status &status = document.status();
        generation->setText(Tr::tr("Generation %1").arg(grouped(status.generation)));
        population->setText(Tr::tr("Population %1").arg(grouped(status.population)));
        const QString rate =
            Tr::tr("%1 generations a second")
                .arg(grouped(static_cast<Population>(std::round(status.generationsPerSecond))));
        speed->setText(!status.isRunning ? Tr::tr("Paused") : rate);
        speed->setVisible(!status.goal && (!status.isRunning || status.generationsPerSecond > 0));
        zoom->setText(Tr::tr("Zoom %1").arg(document.simulation().frame().camera.zoom().toString()));
        engine->setText(Tr::tr("Engine: %1").arg(status.engineName));
        start = status.goal ? std::min(start, status.generation) : status.generation;
        progress->setValue(static_cast<int>(Wide{status.generation - start} * 100 /
                                            std::max<Generation>(status.goal.value_or(0) - start, 1)));
        progress->setVisible(status.goal.has_value());
        cancel->setVisible(status.goal.has_value());
    };
    QObject::connect(&document, &Document::statusChanged, bar, refresh);
}

} // namespace rainbow
