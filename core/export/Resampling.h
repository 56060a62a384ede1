#pragma once

#include <QImage>

namespace rainbow {

/// Stretches `part` of an opaque picture to `size`. Each pixel is the exact mean of what it covers, so an
/// edge moves smoothly through it; Qt's own scaling takes only whole pixels, or else skips some. `part` must
/// lie a pixel inside the picture, and be at most twice as large as `size`.
QImage resampled(const QImage &picture, const QRectF &part, QSize size);

/// Moves `picture` towards another of its size, by `amount` 256ths.
void fadeTowards(QImage &picture, const QImage &other, unsigned amount);

} // namespace rainbow
