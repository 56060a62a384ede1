#pragma once

#include "core/base/Task.h"
#include "core/editing/Edit.h"
#include "core/engines/Automaton.h"

namespace rainbow {

// Time passing for a part of a world, while the rest stands still.

/// As the cells would be with nothing around them and no grid, at the same colours and positions as a run
/// gives.
Pattern aloneAfter(const World &piece, Generation count, Resources resources) noexcept(false);
/// The cells that become these, if they repeat soon enough to tell. They have the colours of that phase's
/// next turn.
std::optional<Pattern> previousPhase(const World &piece, Resources resources) noexcept(false);

/// One generation of what is in `area`, alone. `reached` is given the area that then holds it.
Edit advanceInside(const Rect &area, const std::shared_ptr<Rect> &reached, Resources resources);
/// One generation of the rest, as if `area` were empty; it keeps what it has.
Edit advanceOutside(const Rect &area, Resources resources);

/// What `area` will hold after `count` generations. Only what can reach it is run.
Pattern futureIn(const Rect &area, const World &world, Generation count, Resources resources,
                 Task *task) noexcept(false);

/// The cells that are joined to the one at or beside `place`, across gaps that a birth could bridge.
Rect objectAt(Point place, const World &world) noexcept(false);

} // namespace rainbow
