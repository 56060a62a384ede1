#pragma once

#include "ui/time/RunActions.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

/// Under the canvas: run controls, the timeline and the speed.
class TimeBar : public QWidget
{
public:
    TimeBar(CurrentDocument &current, const RunActions &actions);

private:
    void chooseSpeed();
    void askStep();
    void showSpeed();

    CurrentDocument &m_current;
    QToolButton *m_hyperspeed = new QToolButton;
    ChoiceBox<double> *m_rate = new ChoiceBox<double>("rate");
    ChoiceBox<Generation> *m_step = new ChoiceBox<Generation>("stepSize"); ///< 0 asks for another.
};

} // namespace rainbow
