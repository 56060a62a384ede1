#pragma once

#include "core/ancestry/Exposure.h"
#include "core/ancestry/Past.h"
#include "core/render/Look.h"

#include <QImage>

namespace rainbow {

/// The present as it would be shown if it had been run under that look, one generation a step.
QImage pictureInLook(const Past &past, const Pattern &exposure, const Camera &camera, const Look &look,
                     Task *task) noexcept(false);

} // namespace rainbow
