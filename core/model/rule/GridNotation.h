#pragma once

#include "core/model/Grid.h"

#include <QString>

namespace rainbow {

/// Reads what follows a rule's colon, such as `T30+5,20`.
Grid parseGrid(const QString &text) noexcept(false);

/// The grid in its one canonical form. Throws Failure if there is no such grid.
Grid checkedGrid(Grid grid) noexcept(false);

/// With its colon; empty for an unbounded grid.
QString gridSuffix(const Grid &grid);

} // namespace rainbow
