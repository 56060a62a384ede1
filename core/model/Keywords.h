#pragma once

#include "core/base/EnumSpelling.h"
#include "core/model/Inheritance.h"
#include "core/model/Soup.h"

namespace rainbow {

template <>
inline constexpr std::array wordsFor<Inheritance>{"none", "average", "vivid", "majority", "quad"};
template <>
inline constexpr std::array wordsFor<Painting>{"single", "scatter", "patches", "gradient", "objects"};
template <>
inline constexpr std::array wordsFor<Symmetry>{"none", "mirror", "two-fold", "four-fold", "eight-fold"};

} // namespace rainbow
