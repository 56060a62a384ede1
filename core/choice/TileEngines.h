#pragma once

#include "core/engines/Automaton.h"

namespace rainbow {

// The `tiles` engine is one of two: bitmaps where the law allows, and otherwise a state for each cell.

std::unique_ptr<Automaton> makeTiles(const Rule &rule, Inheritance inheritance, Resources resources);
/// Whether loading these cells would take at most `limit` bytes.
bool tilesCanHold(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit);

} // namespace rainbow
