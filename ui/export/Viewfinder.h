#pragma once

#include "core/export/Film.h"
#include "ui/export/ExportSubject.h"
#include "ui/widgets/Preview.h"

#include <QButtonGroup>
#include <QSlider>

namespace rainbow {

/// The Export dialog's preview. For a camera that moves, it shows either end of the move, with the world as
/// it is then, and that view can be dragged and zoomed.
class Viewfinder : public QWidget
{
    Q_OBJECT

public:
    /// `subject` must outlive it.
    explicit Viewfinder(const ExportSubject &subject);

    void showChoices(const ExportChoices &choices);
    void showFrame(const QImage &frame);

signals:
    /// By the user. `end` is 0 or 1.
    void aimed(int end, const rainbow::CameraAim &aim);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The world at the end of a run, and its after-images.
    void refresh();
    void findEnding(const Recording &recording);
    bool takeKey(int key);
    /// Moves the picture by so many of the preview's pixels, and then zooms about a point, measured from its
    /// middle.
    void adjust(QPointF shift, double factor, QPointF about);
    CameraAim aim() const { return m_choices.aims.at(m_ends.checkedId()); }

    const ExportSubject &m_subject;
    ExportChoices m_choices;
    Preview *m_preview = new Preview;
    QWidget *m_controls = new QWidget;
    QButtonGroup m_ends;
    QSlider *m_zoom = new QSlider(Qt::Horizontal);
    QPointF m_grabbed;
    std::optional<std::pair<Generation, Generation>> m_endingOf; ///< The generations and the step.
    std::optional<Film::Ending> m_ending;
    Jobs m_jobs;
};

} // namespace rainbow
