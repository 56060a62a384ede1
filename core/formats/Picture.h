#pragma once

#include "core/model/Pattern.h"
#include "core/model/Result.h"

#include <QImage>

namespace rainbow {

/// How a picture becomes cells. A pixel's brightness is its greatest channel, times its opacity.
struct PictureOptions {
    QSize size;
    bool dithers = true;
    int threshold = 128;
    bool inverts = false; ///< Dark pixels live.
};

/// Judges by the first few bytes.
bool isPicture(const QString &path);
/// Such as "*.png", for each kind that can be read on this system.
QStringList picturePatterns();
/// In sRGB, whatever its colour profile.
[[nodiscard]] Outcome<QImage> readPicture(const QString &path);

/// The picture's own size, scaled down if it does not fit `room`.
QSize sizeWithin(const QImage &picture, QSize room);

/// Centred on the origin, each cell in its pixel's colour.
Pattern cellsOfPicture(const QImage &picture, const PictureOptions &options);

} // namespace rainbow
