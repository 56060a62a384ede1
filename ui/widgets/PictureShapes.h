#pragma once

#include <QSize>
#include <QString>
#include <vector>

namespace rainbow {

/// A size that people want pictures in.
struct PictureShape {
    QString id; ///< For the settings.
    QString name;
    QSize size;
    int dotsPerInch = 0;
};

std::vector<PictureShape> pictureShapes();

} // namespace rainbow
