#pragma once

#include "core/formats/Reading.h"

namespace rainbow {

bool hasRleHeader(std::string_view text);
bool looksLikeRleBody(std::string_view text);
void readRle(Reading &reading) noexcept(false);
void writeRle(const PatternFile &file, TextOutput &output) noexcept(false);

} // namespace rainbow
