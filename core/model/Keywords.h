#pragma once

#include "core/base/EnumSpelling.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Soup.h"

namespace rainbow {

template <>
inline constexpr std::array wordsFor<Painting>{"single", "scatter", "patches", "gradient", "objects"};
template <>
inline constexpr std::array wordsFor<Symmetry>{"none",       "mirror",   "two-fold",    "four-fold",
                                               "eight-fold", "diagonal", "two-mirrors", "two-diagonals"};

} // namespace rainbow
