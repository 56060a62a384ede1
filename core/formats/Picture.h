#pragma once

#include "core/base/Result.h"
#include "core/formats/PatternFile.h"

#include <QImage>

namespace rainbow {

/// How a picture becomes cells. A pixel's brightness is its greatest channel, times its opacity.
struct PictureOptions {
    enum class Method {
        Dither,
        Threshold,
        Melt, ///< Every pixel lives, and colour alone carries the picture.
    };

    QSize size;
    Method method = Method::Dither;
    int threshold = 128;
    bool inverts = false; ///< Dark pixels live.
};

/// Judges by the first few bytes.
bool isPicture(const QString &path);
/// Such as "*.png", for each kind that can be read on this system.
QStringList picturePatterns();
/// In sRGB, whatever its colour profile.
[[nodiscard]] Result<QImage> readPicture(const QString &path);

/// The picture's own size, scaled down if it does not fit `room`.
QSize sizeWithin(const QImage &picture, QSize room);

/// Centred on the origin, each cell in its pixel's colour.
Pattern cellsOfPicture(const QImage &picture, const PictureOptions &options);
/// Under the rule and inheritance of `like`; or, to melt, on an open plane under a rule that keeps stirring a
/// crowd.
PatternFile worldOfPicture(const QImage &picture, const PictureOptions &options, const PatternFile &like);

} // namespace rainbow
