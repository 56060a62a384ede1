#pragma once
#include <array>
namespace rainbow {
/// Von Neumann's rule for a universal constructor, and its two successors.
enum class Constructor { JvN29, Nobili32, Hutton32 };
/// `sides` are the states to the east, north, west and south: the order of the directions in the states'
/// numbers.
unsigned nextConstructorState(Constructor rule, unsigned own, const std::array<unsigned, 4> &sides);
} // namespace rainbow
