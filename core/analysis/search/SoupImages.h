#pragma once

#include "core/model/SoupSymmetry.h"
#include <array>

namespace rainbow::search {

/// A soup's name is hashed to a square of this side.
inline constexpr int hashedSide = 16;

/// For each cell of the hashed square, in reading order, the cells that it brings to life. They lie from -16
/// to 15, and two may share an image.
using SoupImages = std::array<std::vector<Point>, std::size_t{hashedSide} * hashedSide>;

/// `root` is how the soups' names start, which matters to C2_2.
SoupImages catagolueImages(const SoupSymmetry &symmetry, const QString &root);
/// Those of saved searches of version 1.
SoupImages oldImages(const SoupSymmetry &symmetry);

} // namespace rainbow::search
