#pragma once

#include "core/formats/Reading.h"

namespace rainbow {

bool looksLikeApgcode(std::string_view line);
void readApgcode(Reading &reading) noexcept(false);

/// The part of an apgcode after the underscore, for the cells just as they lie.
QString apgcodeBody(const Pattern &cells) noexcept(false);
QString apgcodeBody(const std::vector<Point> &cells);

} // namespace rainbow
