#pragma once

#include "core/render/SolidView.h"
#include "ui/jobs/Jobs.h"

#include <QWidget>

namespace rainbow {

/// Shows a solid, which a drag or the arrow keys turn, and the wheel brings closer.
class SolidStage : public QWidget
{
public:
    SolidStage(SolidView view, const Look &look, int threads);

    const SolidView &view() const { return m_view; }
    /// Null shows only the ground.
    void setSolid(const std::shared_ptr<const Solid> &solid);
    QSize sizeHint() const override { return {860, 560}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void turnBy(QPointF degrees);
    void magnifyBy(double steps);
    void invalidate();
    void draw();

    SolidView m_view;
    Look m_look;
    int m_threads;
    QImage m_picture;
    QPointF m_lastPointer;
    int m_nextFineness = 0; ///< A quick picture comes first, and a smooth one once it is still. 0 for none.
    Jobs m_jobs;
};

} // namespace rainbow
