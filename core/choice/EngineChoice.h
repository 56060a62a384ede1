#pragma once

#include "core/base/EnumSpelling.h"
#include "core/engines/Automaton.h"

namespace rainbow {

enum class Engine { Auto, Cells, Convolution, Tiles, HashLife };

template <>
inline constexpr std::array wordsFor<Engine>{"auto", "cells", "convolution", "tiles", "hashlife"};

/// Why the engine cannot run this; empty if it can.
QString refusal(Engine engine, const Rule &rule, Inheritance inheritance);

/// An empty world at generation 0.
[[nodiscard]] Result<std::unique_ptr<Automaton>> makeAutomaton(Engine engine, const Rule &rule,
                                                               Inheritance inheritance, Resources resources);
/// A copy of `world`.
[[nodiscard]] Result<std::unique_ptr<Automaton>> makeAutomaton(Engine engine, const World &world,
                                                               Resources resources);

} // namespace rainbow
