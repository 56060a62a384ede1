#pragma once

#include "core/model/World.h"

namespace rainbow {

/// A change to make to a world, on whichever thread holds it. `apply` may throw Failure, and may return a
/// remark for the user.
struct Edit {
    enum class Kind {
        InPlace,
        Repaint,  ///< In place, and after-images in the old colours go.
        NewStart, ///< The result starts a new timeline.
    };

    QString label;
    std::function<QString(World &)> apply;
    Kind kind = Kind::InPlace;
    quint64 stroke = 0; ///< Edits in a row with the same non-zero stroke are one undo step.
};

} // namespace rainbow
