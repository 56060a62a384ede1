#pragma once

#include "core/base/EnumSpelling.h"
#include "core/editing/Edit.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"

// The edits that the window offers. Where one takes an `area`, an empty one means the whole world.

namespace rainbow {

enum class PasteMode {
    Or,   ///< Its cells are added.
    Copy, ///< Its empty places are pasted too.
    Xor,  ///< Cells in the same state cancel.
    And,  ///< Within its frame, only the cells under its own stay.
};
template <>
inline constexpr std::array wordsFor<PasteMode>{"or", "copy", "xor", "and"};

} // namespace rainbow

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
/// The colours keep their places. A world that is all in one colour is painted, if there is a `painting`.
Edit swapPalette(const Palette &from, const Palette &to, std::optional<Painting> painting);
/// Adds the round middle of each soup, whose area is a square no wider than a brush.
Edit sow(const std::vector<Soup> &patches);
Edit traceDescendants(const Rect &area, Color color);

/// Empty places take `value`, and all others are emptied.
Edit invert(const Rect &area, Cell value);
/// Gives `value` to the cells that are in the same state as `start`, and joined to it side by side within
/// `area`.
Edit floodFill(Point start, const Rect &area, Cell value);
/// Replaces `area` with copies of what `frame` holds of `cells`.
Edit tile(const Rect &area, const Pattern &cells, const Rect &frame);
Edit setGeneration(Generation generation);
Edit startHere();

// These refuse to push cells off the grid.
/// `frame` is the rectangle that came with the cells, if that is larger than their bounds.
Edit paste(const Pattern &cells, Point offset, PasteMode mode = PasteMode::Or, const Rect &frame = {});
Edit move(const Rect &area, Point by);
Edit turn(const Rect &area, Turn how);

Rect orEverything(const Rect &area);
/// Cut off at the edge of the universe.
Rect movedBy(const Rect &area, Point by);

} // namespace rainbow::edits
