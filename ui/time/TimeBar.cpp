#include "ui/time/TimeBar.h"

#include "ui/time/TimelineSlider.h"

namespace rainbow {

TimeBar::TimeBar(CurrentDocument &current, const RunActions &actions)
    : QToolBar(Tr::tr("Timeline")), m_current(current)
{
    setObjectName("time");
    setIconSize({20, 20});
    fillWith(*this, {actions.reset, actions.stepBack, actions.run, actions.step, actions.bigStep, nullptr});
    widgetForAction(actions.run)->setObjectName("run");
    addWidget(described(new TimelineSlider(current), Tr::tr("Timeline")));
    addSeparator();

    for (const int steps : RunActions::stepRates)
        m_rate->add(steps, steps ? Tr::tr("%1 a second").arg(steps) : Tr::tr("Flat out"));
    for (int power = 0; power <= RunActions::highestStepPower; ++power)
        m_stepPower->add(power,
                         "× " + (power <= 10 ? QString::number(1 << power) : "2^" + QString::number(power)));
    for (QComboBox *box : {described(m_rate, Tr::tr("Steps a second")),
                           described(m_stepPower, Tr::tr("Generations a step"))}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumContentsLength(0);
        addWidget(box);
        connect(box, &QComboBox::activated, this, &TimeBar::chooseSpeed);
    }
    connect(&current, &CurrentDocument::speedChanged, this, &TimeBar::showSpeed);
    showSpeed();
}

void TimeBar::chooseSpeed()
{
    m_current->setSpeed({m_rate->value(), m_stepPower->value(), m_current->speed().isHyper});
}

void TimeBar::showSpeed()
{
    m_rate->setValue(m_current->speed().stepsPerSecond);
    m_stepPower->setValue(m_current->speed().stepPower);
}

} // namespace rainbow
