#pragma once

#include "ui/jobs/Jobs.h"

#include <QImage>
#include <QWidget>

namespace rainbow {

/// A picture in a dialog, made on another thread. Only the newest request is shown.
class Preview : public QWidget
{
public:
    Preview();

    /// `make` may throw Failure, and the preview is then empty.
    void request(const std::function<QImage()> &make);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_image;
    Jobs m_jobs;
};

} // namespace rainbow
