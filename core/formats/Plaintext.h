#pragma once

#include "core/formats/Reading.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow {

bool looksLikePlaintext(std::string_view text);
void readPlaintext(Reading &reading) noexcept(false);
void writePlaintext(const PatternFile &file, TextOutput &output) noexcept(false);

bool isPictureRow(std::string_view row);
/// The blanks that every row starts with, which are no cells.
Coord indentOfPicture(std::string_view text, char commentMark) noexcept(false);
/// Reads the current line as a row in which `.` and blanks are dead.
void readPictureRow(const Lines &lines, Point start, PatternBuilder &builder) noexcept(false);

} // namespace rainbow
