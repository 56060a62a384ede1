#include "ui/time/TimelineSlider.h"

#include "ui/time/PopulationPlot.h"

#include <QPainter>

namespace rainbow {

TimelineSlider::TimelineSlider(CurrentDocument &current) : QSlider(Qt::Horizontal), m_current(current)
{
    setObjectName("timeline");
    setMinimumSize(60, 30);
    connect(&current, &CurrentDocument::tallied, this, qOverload<>(&QWidget::update));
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

void TimelineSlider::paintEvent(QPaintEvent *event)
{
    const Status &status = m_current->status();
    const PopulationPlot plot{m_current->population().tallies(), status.earliest, status.furthest, width()};
    const int present = QStyle::sliderPositionFromValue(0, maximum(), sliderPosition(), width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plot.draw(height(), palette().base().color().rgb() & white));
    painter.drawRoundedRect(rect(), 5, 5);
    // What lies ahead is veiled.
    QColor veil = palette().window().color();
    veil.setAlpha(170);
    if (maximum() > 0)
        painter.fillRect(rect().adjusted(present, 0, 0, 0), veil);
    painter.end();
    QSlider::paintEvent(event);
}

} // namespace rainbow
