#pragma once

#include "ui/jobs/Jobs.h"

#include <QImage>
#include <QWidget>

namespace rainbow {

/// A picture in a dialog, made on another thread. Of the requests that come while one is being made,
/// only the newest is kept.
class Preview : public QWidget
{
public:
    Preview();

    /// `make` may throw Failure, and the preview is then empty.
    void request(const std::function<QImage()> &make);
    /// A hint that lies on the picture.
    void setCaption(const QString &caption);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void makeNext();
    void paintPicture(QPainter &painter) const;
    void paintCaption(QPainter &painter) const;

    std::function<QImage()> m_next;
    bool m_isMaking = false;
    QString m_caption;
    QImage m_image;
    Jobs m_jobs;
};

} // namespace rainbow
