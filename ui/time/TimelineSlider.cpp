#include "ui/time/TimelineSlider.h"

namespace rainbow {

TimelineSlider::TimelineSlider(CurrentDocument &current) : QSlider(Qt::Horizontal), m_current(current)
{
    setObjectName("timeline");
    setMinimumWidth(60);
    connect(this, &QSlider::sliderPressed, this, &TimelineSlider::beginScrub);
    connect(this, &QSlider::actionTriggered, this, &TimelineSlider::seek);
    connect(&current, &CurrentDocument::leaving, this, &TimelineSlider::endScrub);
    connect(&current, &CurrentDocument::statusChanged, this, &TimelineSlider::follow);
}

void TimelineSlider::beginScrub()
{
    m_stroke = m_current->newStroke();
}

void TimelineSlider::seek()
{
    const Status &status = m_current->status();
    const auto offset = static_cast<Generation>(Wide{status.furthest - status.earliest} * sliderPosition() /
                                                std::max(maximum(), 1));
    m_current->worker().seek(status.earliest + offset, isSliderDown() ? m_stroke : 0);
}

void TimelineSlider::follow()
{
    if (isSliderDown())
        return;
    const Status &status = m_current->status();
    const Generation span = status.furthest - status.earliest;
    const Generation shown = std::min(status.goal.value_or(status.generation), status.furthest);
    setMaximum(static_cast<int>(std::min<Generation>(span, 1'000'000)));
    setPageStep(std::max(maximum() / 10, 1));
    setValue(static_cast<int>(Wide{shown - status.earliest} * maximum() / std::max<Generation>(span, 1)));
}

} // namespace rainbow
