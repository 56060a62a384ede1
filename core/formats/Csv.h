#pragma once

#include "core/formats/Reading.h"

// The cell list, `x,y,color`, as we write it and as a spreadsheet saves it.

namespace rainbow {

bool looksLikeCsv(std::string_view text);
void readCsv(Reading &reading) noexcept(false);
void writeCsv(const PatternFile &file, TextOutput &output) noexcept(false);

} // namespace rainbow
