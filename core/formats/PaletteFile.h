#pragma once

#include "core/formats/io/Disk.h"
#include "core/model/Palette.h"

// GIMP palettes and lists of hex colours. Neither has weights, so a colour is repeated as often as it weighs.

namespace rainbow {

/// Enough for the largest palette that can be written.
inline constexpr qsizetype maxPaletteBytes = qsizetype{24} << 20;

/// `name` serves if the text gives none.
[[nodiscard]] Result<Palette> readPalette(const QByteArray &bytes, const QString &name);
[[nodiscard]] Result<Palette> readPaletteFile(const QString &path);
/// A GIMP palette if the name ends in .gpl, and otherwise a hex list.
[[nodiscard]] Result<> writePaletteFile(const Destination &destination, const Palette &palette);

} // namespace rainbow
