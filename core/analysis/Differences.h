#pragma once

#include "core/model/Pattern.h"

namespace rainbow {

/// How two patterns compare, place by place. Each part has the first pattern's cells, where that has any.
struct Differences {
    Pattern onlyFirst;
    Pattern onlySecond;
    Pattern unlike; ///< Both have a cell, in another state or colour.
    Pattern alike;

    static Differences between(const Pattern &first, const Pattern &second) noexcept(false);
};

} // namespace rainbow
