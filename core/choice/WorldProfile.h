#pragma once

#include "core/choice/EnginePolicy.h"
#include "core/model/Pattern.h"
#include "core/model/Rule.h"

namespace rainbow {

/// Costs in proportion to the world's distinct nodes.
WorldProfile profileOf(const Pattern &cells, const Rule &rule, bool isColored,
                       std::size_t memoryBytes) noexcept(false);

} // namespace rainbow
