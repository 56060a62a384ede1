#pragma once

#include "core/formats/Reading.h"

namespace rainbow {

bool hasRleHeader(std::string_view text);
bool looksLikeRleBody(std::string_view text);
void readRle(Reading &reading) noexcept(false);
void writeRle(const PatternFile &file, TextOutput &output) noexcept(false);

/// With the empty margins of `box`, which holds all the cells.
void writeRleWithin(const Rect &area, const PatternFile &file, TextOutput &output) noexcept(false);
/// The header and the cells, with no comment lines.
void writeBareRle(const Rect &area, const World &world, TextOutput &output) noexcept(false);

} // namespace rainbow
