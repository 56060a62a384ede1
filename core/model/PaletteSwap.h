#pragma once

#include "core/model/Palette.h"
#include "core/model/Pattern.h"

namespace rainbow {

/// The cells as if they had been painted from another palette. Each colour goes from its place along `from`
/// to the same place along `to`, so that stripes stay stripes and mixtures stay between their parents.
Pattern withPaletteSwapped(const Pattern &cells, const Palette &from, const Palette &to);

} // namespace rainbow
