#pragma once

#include "core/model/Palette.h"

#include <QImage>

namespace rainbow {

/// The few colours that best stand for a picture, in order of hue.
std::vector<Swatch> swatchesOfPicture(const QImage &picture);

} // namespace rainbow
