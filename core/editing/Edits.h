#pragma once

#include "core/editing/Edit.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"

// The edits that the window offers. Where one takes an `area`, an empty one means the whole world.

namespace rainbow::edits {

/// From a change of the cells alone. What falls outside the grid is dropped.
Edit ofCells(const QString &label, const std::function<Pattern(const Pattern &)> &change, quint64 stroke = 0);

Edit setRule(const Rule &rule);
Edit setInheritance(Inheritance inheritance);
/// A new start from the soup; if that has no area, from nothing.
Edit restartFrom(const QString &label, const Soup &soup);

Edit clearInside(const QString &label, const Rect &area);
Edit clearOutside(const Rect &area);
Edit fill(const Soup &soup, int state = 1);
Edit repaint(const Rect &area, Painting painting, const Palette &palette, std::uint64_t seed);
Edit traceDescendants(const Rect &area, Color color);

// These refuse to push cells off the grid.
Edit paste(const Pattern &cells, Point offset);
Edit move(const Rect &area, Point by);
Edit turn(const Rect &area, Turn how);

Rect orEverything(const Rect &area);

} // namespace rainbow::edits
