#pragma once

#include "core/model/rule/Neighborhood.h"

#include <string_view>

namespace rainbow {

/// The letters that can follow a neighbour count, in alphabetical order. 0 and 8 have none.
std::string_view henselLetters(int count);

/// One arrangement of live neighbours that the count and letter stand for.
Neighborhood henselExample(int count, char letter);

/// The letter of an arrangement, whatever its centre; 0 for no neighbours or all.
char henselLetter(Neighborhood cells);

} // namespace rainbow
