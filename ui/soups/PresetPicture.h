#pragma once

#include "core/base/Task.h"
#include "core/library/Lessons.h"
#include "core/library/Presets.h"

#include <QImage>

namespace rainbow {

/// The preset as it looks after a while.
QImage pictureOfPreset(const Preset &preset, QSize size, Task *task) noexcept(false);
QImage pictureOfLesson(const Lesson &lesson, QSize size, Task *task) noexcept(false);

} // namespace rainbow
