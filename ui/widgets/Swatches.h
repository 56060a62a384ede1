#pragma once

#include "core/model/Palette.h"

#include <QIcon>

namespace rainbow {

QIcon swatchIcon(const std::vector<Swatch> &swatches, QSize size);

} // namespace rainbow
