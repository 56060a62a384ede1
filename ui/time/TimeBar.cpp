#include "ui/time/TimeBar.h"
#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"

#include "ui/time/TimelineSlider.h"

namespace rainbow {
namespace {

QString nameOfStep(Generation step)
{
    const auto bits = static_cast<quint64>(step);
    const bool isPower = step > 512 && std::has_single_bit(bits);
    return Tr::tr("Step size %1")
        .arg(isPower ? "2^" + QString::number(std::countr_zero(bits)) : QString::number(step));
}

QString nameOfRate(double stepsPerSecond)
{
    if (stepsPerSecond >= 1)
        return Tr::tr("%1 a second").arg(stepsPerSecond);
    return stepsPerSecond > 0 ? Tr::tr("1 in %1 seconds").arg(1 / stepsPerSecond) : Tr::tr("Flat out");
}

} // namespace

TimeBar::TimeBar(CurrentDocument &current, const RunActions &actions) : m_current(current)
{
    setObjectName("time");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(2);
    for (QAction *action : {actions.reset, actions.stepBack, actions.run, actions.step, actions.bigStep}) {
        auto *button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    row->addSpacing(4);
    row->addWidget(described(new TimelineSlider(current), Tr::tr("Timeline, with the population")), 1);

    for (const double steps : RunActions::stepRates)
        m_rate->add(steps, nameOfRate(steps));
    m_step->add(0, Tr::tr("Other…"));
    for (int power = 0; power <= 16; ++power)
        m_step->add(Generation{1} << power, nameOfStep(Generation{1} << power));
    for (QComboBox *box : {described<QComboBox>(m_rate, Tr::tr("Steps a second")),
                           described<QComboBox>(m_step, Tr::tr("Generations a step"))}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumContentsLength(0);
        row->addSpacing(4);
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &TimeBar::chooseSpeed);
    }
    // It shows only while it is on, and a click turns it off.
    m_hyperspeed->setObjectName("hyperspeedBadge");
    m_hyperspeed->setDefaultAction(actions.hyperspeed);
    row->addWidget(m_hyperspeed);
    connect(&current, &CurrentDocument::speedChanged, this, &TimeBar::showSpeed);
    showSpeed();
}

void TimeBar::chooseSpeed()
{
    if (m_step->value() == 0) {
        askStep();
        return;
    }
    Speed speed = m_current->speed();
    speed.stepsPerSecond = m_rate->value();
    speed.step = m_step->value();
    m_current->setSpeed(speed);
}

void TimeBar::askStep()
{
    showSpeed();
    askText(window(), Tr::tr("Step size"), Tr::tr("Generations a step, such as 30, 35328 or 1e6"),
            QString::number(m_current->speed().step),
            [document = QPointer(&*m_current)](const QString &typed) {
                const Generation step = parseTypedGeneration(typed).value_or(0);
                if (step == 0)
                    return Tr::tr("Give a whole number from %1 to 2^62.").arg(1);
                if (document) {
                    Speed speed = document->speed();
                    speed.step = step;
                    document->setSpeed(speed);
                }
                return QString();
            });
}

void TimeBar::showSpeed()
{
    m_hyperspeed->setVisible(m_current->speed().isHyper);
    const Speed &speed = m_current->speed();
    m_rate->setAnyValue(speed.stepsPerSecond, nameOfRate(speed.stepsPerSecond));
    m_step->setAnyValue(speed.step, nameOfStep(speed.step));
}

} // namespace rainbow
