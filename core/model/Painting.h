#pragma once

#include "core/model/Palette.h"
#include "core/model/Pattern.h"

namespace rainbow {

/// How cells get their first colours from a palette.
enum class Painting { Single, Scatter, Patches, Gradient, Objects };

/// The colour that Painting::Scatter gives the cell at `position`.
Color scatterColor(const Palette &palette, std::uint64_t seed, Point position);

/// The same cells in new colours. Throws Failure if there are too many to paint one by one.
Pattern painted(const Pattern &pattern, Painting painting, const Palette &palette,
                std::uint64_t seed) noexcept(false);

} // namespace rainbow
