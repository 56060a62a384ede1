#include "ui/time/TimeBar.h"

#include "ui/time/TimelineSlider.h"

namespace rainbow {
namespace {

QLabel *caption(const QString &text)
{
    QLabel *label = plainLabel("hint", text);
    label->setWordWrap(false);
    label->setContentsMargins(4, 0, 4, 0);
    return label;
}

QString nameOfRate(double stepsPerSecond)
{
    if (stepsPerSecond >= 1)
        return Tr::tr("%1 a second").arg(stepsPerSecond);
    return stepsPerSecond > 0 ? Tr::tr("1 in %1 seconds").arg(1 / stepsPerSecond) : Tr::tr("Flat out");
}

} // namespace

TimeBar::TimeBar(CurrentDocument &current, const RunActions &actions)
    : QToolBar(Tr::tr("Timeline")), m_current(current)
{
    setObjectName("time");
    setIconSize({20, 20});
    fillWith(*this, {actions.reset, actions.stepBack, actions.run, actions.step, actions.bigStep, nullptr});
    widgetForAction(actions.run)->setObjectName("run");
    addWidget(caption(Tr::tr("Timeline")));
    addWidget(described(new TimelineSlider(current), Tr::tr("Timeline")));
    addSeparator();

    for (const double steps : RunActions::stepRates)
        m_rate->add(steps, nameOfRate(steps));
    for (int power = 0; power <= RunActions::highestStepPower; ++power)
        m_stepPower->add(power, power <= 10 ? QString::number(1 << power) : "2^" + QString::number(power));
    for (QComboBox *box : {described<QComboBox>(m_rate, Tr::tr("Steps a second")),
                           described<QComboBox>(m_stepPower, Tr::tr("Generations a step"))}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumContentsLength(0);
        addWidget(caption(box == m_rate ? Tr::tr("Speed") : Tr::tr("Step size")));
        addWidget(box);
        connect(box, &QComboBox::activated, this, &TimeBar::chooseSpeed);
    }
    // It shows only while it is on, and a click turns it off.
    auto *badge = new QToolButton;
    badge->setObjectName("hyperspeedBadge");
    badge->setDefaultAction(actions.hyperspeed);
    m_hyperspeed = addWidget(badge);
    connect(&current, &CurrentDocument::speedChanged, this, &TimeBar::showSpeed);
    showSpeed();
}

void TimeBar::chooseSpeed()
{
    m_current->setSpeed({m_rate->value(), m_stepPower->value(), m_current->speed().isHyper});
}

void TimeBar::showSpeed()
{
    m_hyperspeed->setVisible(m_current->speed().isHyper);
    m_rate->setValue(m_current->speed().stepsPerSecond);
    m_stepPower->setValue(m_current->speed().stepPower);
}

} // namespace rainbow
