#pragma once

#include "core/model/rule/Neighborhood.h"

#include <string_view>

namespace rainbow {

/// The letters that can follow a neighbour count, in alphabetical order. The counts that can lie in only
/// one way among hexagons have none, nor have 0 and 8, nor has any among four neighbours.
std::string_view henselLetters(int count, Neighborhood neighbors = mooreNeighbors);

/// One arrangement of live neighbours that the count and letter stand for.
Neighborhood henselExample(int count, char letter, Neighborhood neighbors = mooreNeighbors);

/// The letter of an arrangement, whatever its centre; 0 for no neighbours or all.
char henselLetter(Neighborhood cells, Neighborhood neighbors = mooreNeighbors);

} // namespace rainbow
