#pragma once

#include "core/formats/Reading.h"

namespace rainbow {

void readMCell(Reading &reading) noexcept(false);

} // namespace rainbow
