#include "core/model/ValueText.h"
#include "ui/features/Features.h"
#include "ui/support/Icons.h"
#include "ui/support/Prompts.h"

namespace rainbow {
namespace {

/// Through the rates, and past the last of them through the step sizes.
void changeSpeed(Document &document, int by)
{
    Speed speed = document.speed();
    const auto rate = std::ranges::find(stepRates, speed.stepsPerSecond) - stepRates.begin();
    if (by > 0 ? speed.stepsPerSecond == 0 : speed.stepPower > 0)
        speed.stepPower = std::min(speed.stepPower + by, highestChosenStepPower);
    else
        speed.stepsPerSecond = stepRates.at(std::max<std::ptrdiff_t>(rate + by, 0));
    document.setSpeed(speed);
}

void askGeneration(const Workspace &workspace)
{
    Document &document = workspace.document;
    askText(&workspace.window, Tr::tr("Go to Generation"),
            Tr::tr("A generation such as 5206, 1e9 or 2^40, or +1000 from here"),
            QString::number(document.status().generation), [&document](const QString &typed) {
                const QString text = typed.simplified().remove(' ').remove(QLocale().groupSeparator());
                const std::optional<Generation> count =
                    parseGeneration(text.mid(text.startsWith('+') || text.startsWith('-') ? 1 : 0));
                const Wide from =
                    text.startsWith('+') || text.startsWith('-') ? document.status().generation : 0;
                const Wide target = from + (text.startsWith('-') ? -count.value_or(0) : count.value_or(0));
                if (!count || target < document.status().earliest || target > maxGeneration)
                    return Tr::tr("Give a whole number from %1 to 2^62.")
                        .arg(grouped(document.status().earliest));
                document.simulation().seek(static_cast<Generation>(target));
                return QString();
            });
}

} // namespace

void addRunActions(const Workspace &workspace)
{
    Actions &actions = workspace.actions;
    Document &document = workspace.document;
    Simulation &simulation = document.simulation();
    QAction *run = actions.add("run", Tr::tr("Run or Pause"), "Return Enter",
                               [&simulation] { simulation.toggleRunning(); });
    QObject::connect(&document, &Document::statusChanged, run,
                     [run, &document, showsPause = false]() mutable {
                         const bool isBusy = document.status().isRunning || document.status().goal;
                         if (std::exchange(showsPause, isBusy) != isBusy)
                             run->setIcon(themedIcon(isBusy ? "pause" : "run"));
                     });
    actions.add("step", Tr::tr("Step"), "Space", [&simulation] { simulation.step(1); });
    actions.add("step-back", Tr::tr("Step Back"), "Backspace", [&simulation] { simulation.stepBack(); });
    actions.add("big-step", Tr::tr("Big Step"), "Ctrl+Space", [&document] {
        constexpr int powerIfNoneChosen = 6;
        document.simulation().step(
            Generation{1} << (document.speed().stepPower ? document.speed().stepPower : powerIfNoneChosen));
    });
    actions.add("reset", Tr::tr("Reset"), "Ctrl+R", [&simulation] { simulation.reset(); });
    actions.add("go-to-generation", Tr::tr("Go to Generation…"), "Ctrl+G", [=] { askGeneration(workspace); });
    actions.add("faster", Tr::tr("Faster"), "+ =", [&document] { changeSpeed(document, 1); });
    actions.add("slower", Tr::tr("Slower"), "-", [&document] { changeSpeed(document, -1); });
    actions.addToggle("hyperspeed", Tr::tr("Hyperspeed"), "H", false, [&document](bool isOn) {
        document.setSpeed({document.speed().stepsPerSecond, document.speed().stepPower, isOn});
    });
}

} // namespace rainbow
