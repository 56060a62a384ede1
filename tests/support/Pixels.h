#pragma once

#include "core/model/Cell.h"

#include <QImage>

namespace rainbow::test {

Color colorAt(const QImage &image, QPoint pixel);
/// The greatest difference in any channel.
int distance(Color a, Color b);
/// The greatest difference in any channel of any pixel.
int distance(const QImage &a, const QImage &b);

} // namespace rainbow::test
