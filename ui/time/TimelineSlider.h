#pragma once

#include "ui/document/CurrentDocument.h"

#include <QSlider>

namespace rainbow {

/// From the earliest generation that can be reached to the furthest that has been. Its track is the
/// population.
class TimelineSlider : public QSlider
{
public:
    explicit TimelineSlider(CurrentDocument &current);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void beginScrub();
    void endScrub() { setSliderDown(false); }
    void seek();
    void follow();

    CurrentDocument &m_current;
    quint64 m_stroke = 0;
};

} // namespace rainbow
