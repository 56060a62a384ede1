#pragma once

#include "core/editing/Edits.h"

namespace rainbow {

/// Cells that float over a document's world, and are not yet a part of it.
struct Piece {
    Pattern cells{};
    Rect frame{};
    Point offset{};
    bool followsPointer = false;
    Rect origin{}; ///< From which it was lifted; empty for a paste.
    PasteMode mode = PasteMode::Or;
};

} // namespace rainbow
