#pragma once

#include "core/model/Palette.h"
#include "core/model/Result.h"

// GIMP palettes and lists of hex colours. Neither has weights, so a colour is repeated as often as it weighs.

namespace rainbow {

[[nodiscard]] Outcome<Palette> readPaletteFile(const QString &path);
/// A GIMP palette if the name ends in .gpl, and otherwise a hex list.
[[nodiscard]] Outcome<> writePaletteFile(const QString &path, const Palette &palette);

} // namespace rainbow
