#pragma once

#include "core/export/Recording.h"
#include "core/formats/io/Disk.h"

namespace rainbow {

/// .gif, .webp, .mp4, or a name that ends in a number such as %04d and .png.
bool isAnimationPath(const QString &path);
/// Whether it is an animation in one file, to which Recording::maxBytes applies.
bool canBeFitted(const QString &path);
/// Finds what can be found without running anything.
[[nodiscard]] Result<> checkAnimation(const QString &path, const Recording &recording);
/// Gives any warnings, such as what was given up to fit.
[[nodiscard]] Result<QStringList> writeAnimation(const Destination &destination, const Recording &recording,
                                                 Task *task = nullptr);

} // namespace rainbow
