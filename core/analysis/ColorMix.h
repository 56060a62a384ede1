#pragma once

#include "core/model/Pattern.h"

namespace rainbow {

/// How a world's cells divide among twelve hues and grey.
struct ColorMix {
    static constexpr int hues = 12;
    static constexpr int bands = hues + 1; ///< Grey is last.

    std::array<float, bands> shares{};
    std::array<Color, bands> colors{}; ///< The mean of each band's cells.

    /// Exact up to 1024 cells, and from an even sample of that many beyond.
    static ColorMix of(const Pattern &cells);
};

} // namespace rainbow
