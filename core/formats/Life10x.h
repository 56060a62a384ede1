#pragma once

#include "core/formats/Reading.h"

// Life 1.05 holds blocks of rows, and Life 1.06 one pair of coordinates a line.

namespace rainbow {

bool looksLikeLife105(std::string_view text);
void readLife105(Reading &reading) noexcept(false);
void readLife106(Reading &reading) noexcept(false);
void writeLife106(const PatternFile &file, TextOutput &output) noexcept(false);

} // namespace rainbow
