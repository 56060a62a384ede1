#pragma once

#include "core/model/Pattern.h"

#include <QFont>

namespace rainbow {

inline constexpr int usualTextHeight = 15;
inline constexpr int leastTextHeight = 5;
inline constexpr int mostTextHeight = 1000;
inline constexpr int mostTextCharacters = 2000;

// Both need a QGuiApplication, for its fonts.
QFont usualTextFont();
/// White lettering, centred on the origin. Its tallest line, or a capital if that is taller, is `height`
/// cells high. Letters that the font lacks come from any other that has them.
Pattern cellsOfText(const QString &text, QFont font, int height) noexcept(false);

} // namespace rainbow
