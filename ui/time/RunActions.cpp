#include "ui/time/RunActions.h"
#include "core/editing/Edits.h"

#include "core/model/ValueText.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"

#include <QPointer>

namespace rainbow {
namespace {

/// Gives what is wrong with the text, if anything.
QString seekTyped(Document &document, const QString &typed)
{
    const Status &status = document.status();
    const QString text = typed.trimmed();
    const bool hasSign = text.startsWith('+') || text.startsWith('-');
    // Where there are negative generations, a minus names one of them.
    const bool hasNegatives = status.isReversible || status.earliest < 0;
    const bool isRelative = hasNegatives ? text.startsWith('+') : hasSign;
    const std::optional<Generation> count = parseTypedGeneration(text.mid(hasSign ? 1 : 0));
    const Wide from = isRelative ? status.generation : 0;
    const Wide target = from + (text.startsWith('-') ? -count.value_or(0) : count.value_or(0));
    const Generation earliest = status.isReversible ? minGeneration : status.earliest;
    if (!count || target < earliest || target > maxGeneration)
        return Tr::tr("Give a whole number from %1 to 2^62.").arg(grouped(earliest));
    document.worker().seek(static_cast<Generation>(target));
    return {};
}

} // namespace

RunActions::RunActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    run = actions.add("run", Tr::tr("Run or Pause"), "Return Enter", this, &RunActions::toggleRunning);
    step = actions.add("step", Tr::tr("Step"), "Space", this, [this] { worker().step(1); });
    stepBack =
        actions.add("step-back", Tr::tr("Step Back"), "Backspace", this, [this] { worker().stepBack(); });
    runBackwards = actions.add("run-backwards", Tr::tr("Run Backwards"), "Shift+Backspace", this,
                               [this] { worker().runBackwards(); });
    bigStep = actions.add("big-step", Tr::tr("Big Step"), "Ctrl+Space", this, &RunActions::takeBigStep);
    reset = actions.add("reset", Tr::tr("Reset"), "Ctrl+R", this, [this] { worker().reset(); });
    goToGeneration = actions.add("go-to-generation", Tr::tr("Go to Generation…"), "Ctrl+G", this,
                                 &RunActions::askGeneration);
    lastEdit = actions.add("last-edit", Tr::tr("Go to the Last Edit"), {}, this,
                           [this] { worker().goToLastEdit(); });
    setGeneration = actions.add("set-generation", Tr::tr("Set the Generation's Number…"), {}, this,
                                &RunActions::askNewNumber);
    startHere = actions.add("start-here", Tr::tr("Make This the Start"), {}, this,
                            [this] { m_workspace.current->edit(edits::startHere()); });
    faster = actions.add("faster", Tr::tr("Faster"), "+ =", this, [this] { changeSpeed(1); });
    slower = actions.add("slower", Tr::tr("Slower"), "-", this, [this] { changeSpeed(-1); });
    hyperspeed = actions.addToggle("hyperspeed", Tr::tr("Hyperspeed"), "H", this, &RunActions::setHyperspeed);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &RunActions::showActivity);
    connect(&workspace.current, &CurrentDocument::speedChanged, this, &RunActions::showSpeed);
}

void RunActions::toggleRunning()
{
    if (m_workspace.current->status().population == 0 && !m_showsPause)
        emit startingEmpty();
    worker().toggleRunning();
}

void RunActions::takeBigStep()
{
    constexpr Generation ifNoneChosen = 64;
    const Generation chosen = m_workspace.current->speed().step;
    worker().step(chosen > 1 ? chosen : ifNoneChosen);
}

void RunActions::askGeneration()
{
    askText(&m_workspace.window, Tr::tr("Go to Generation"),
            Tr::tr("A generation such as 5206, 1e9 or 2^40, or +1000 from here"),
            QString::number(m_workspace.current->status().generation),
            [document = QPointer(&*m_workspace.current)](const QString &typed) {
                return document ? seekTyped(*document, typed) : QString();
            });
}

void RunActions::askNewNumber()
{
    askText(&m_workspace.window, Tr::tr("Set Generation"),
            Tr::tr("The cells stay as they are, and the timeline starts again from this number"), "0",
            [document = QPointer(&*m_workspace.current)](const QString &typed) {
                const std::optional<Generation> number = parseTypedGeneration(typed);
                if (number && document)
                    document->edit(edits::setGeneration(*number));
                return number ? QString() : Tr::tr("Give a whole number from %1 to 2^62.").arg(0);
            });
}

/// Through the rates, and past the last of them through the step sizes.
void RunActions::changeSpeed(int by)
{
    Speed speed = m_workspace.current->speed();
    const auto step = static_cast<quint64>(speed.step);
    // A viewer script may have set a rate between two of ours.
    const auto next = speed.stepsPerSecond == 0
                          ? stepRates.end() - 1
                          : std::lower_bound(stepRates.begin(), stepRates.end() - 1, speed.stepsPerSecond);
    if (by > 0 && speed.stepsPerSecond == 0)
        speed.step = std::max<Generation>(speed.step,
                                          std::min(std::bit_ceil(step + 1), quint64{1} << highestStepPower));
    else if (by > 0)
        speed.stepsPerSecond = *next == speed.stepsPerSecond ? next[1] : *next;
    else if (step > 1)
        speed.step = static_cast<Generation>(std::bit_floor(step - 1));
    else
        speed.stepsPerSecond = next == stepRates.begin() ? *next : next[-1];
    m_workspace.current->setSpeed(speed);
}

void RunActions::setHyperspeed(bool isOn)
{
    Speed speed = m_workspace.current->speed();
    speed.isHyper = isOn;
    m_workspace.current->setSpeed(speed);
}

void RunActions::showActivity()
{
    const Status &status = m_workspace.current->status();
    const bool isBusy = status.isRunning || status.goal;
    if (std::exchange(m_showsPause, isBusy) != isBusy)
        run->setIcon(themedIcon(isBusy ? "pause" : "run"));
}

void RunActions::showSpeed()
{
    hyperspeed->setChecked(m_workspace.current->speed().isHyper);
}

} // namespace rainbow
