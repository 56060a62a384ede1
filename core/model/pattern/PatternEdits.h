#pragma once

#include "core/model/Pattern.h"

// Edits work on the tree and not cell by cell, so they also suit patterns too large to expand. Each throws
// Failure if the result would be too large to build, or would leave the universe.

namespace rainbow {

enum class Turn { Clockwise, Anticlockwise, HalfTurn, FlipLeftRight, FlipTopBottom, Transpose };

Pattern cropped(const Pattern &pattern, const Rect &area) noexcept(false);
Pattern erased(const Pattern &pattern, const Rect &area) noexcept(false);
/// The cells of `top`, and those of `bottom` where `top` has none.
Pattern overlaid(const Pattern &bottom, const Pattern &top) noexcept(false);
/// Without the cells at which `mask` has one.
Pattern without(const Pattern &pattern, const Pattern &mask) noexcept(false);
/// Only the cells at which `mask` has one.
Pattern within(const Pattern &pattern, const Pattern &mask) noexcept(false);
/// The cells under `brush` take its colours; none is added.
Pattern tinted(const Pattern &pattern, const Pattern &brush) noexcept(false);
Pattern translated(const Pattern &pattern, Point by) noexcept(false);
/// The same with no check, so that a file's tree may use the one row and column beyond the least coordinate.
Pattern shifted(const Pattern &pattern, Point by) noexcept(false);
/// With its bounding box's corner at `corner`.
Pattern movedTo(const Pattern &pattern, Point corner) noexcept(false);
/// With each cell replaced by change(cell), which may be dead.
Pattern mapped(const Pattern &pattern, const std::function<Cell(Cell)> &change);
/// Every cell in one colour, with its state kept.
Pattern recolored(const Pattern &pattern, Color color);

/// Where `frame` lies after it is turned about its centre.
Rect turnedFrame(const Rect &frame, Turn turn);
/// The pattern as it lies after `frame` is turned with it.
Pattern turned(const Pattern &pattern, const Rect &frame, Turn turn) noexcept(false);

} // namespace rainbow
