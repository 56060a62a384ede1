#pragma once

#include "core/base/Task.h"
#include "core/engines/Automaton.h"
#include "core/scripting/Host.h"

// What a script has run, from which its long exposure is worked out.

namespace rainbow::script {

/// The layer is about to run on from its world.
void noteRun(LayerState &layer);
Pattern exposureOfLayer(const LayerState &layer, Resources resources, Task *task) noexcept(false);

} // namespace rainbow::script
