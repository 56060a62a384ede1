#pragma once

#include "core/model/Geometry.h"
#include <QString>

namespace rainbow::script {

// Golly passes numbers that may be vast as text.

/// With `separator`, if there is one, between groups of three digits.
QString spellNumber(Wide number, const QString &separator);
/// Passes over any punctuation but a leading minus.
Coord parseNumber(const QString &text) noexcept(false);

} // namespace rainbow::script
