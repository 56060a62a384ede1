#pragma once

#include "core/base/Task.h"
#include "core/model/World.h"

namespace rainbow {

/// Cells that a viewer script spells out. Everything here may throw Failure.
struct Snippet {
    /// A truth table. From its highest bit, what becomes of a place that has neither cell, only the world's,
    /// only the snippet's, and both.
    using Mode = unsigned;
    static constexpr Mode copyMode = 0b0011;
    static constexpr Mode orMode = 0b0111;

    Pattern cells;
    Rect frame; ///< With the dead cells that it spells.

    static Snippet fromRle(const QString &rle, const Rule &rule);
    static bool isTransformation(const QString &word);
    static std::optional<Mode> modeNamed(const QString &word);

    /// About the origin.
    Snippet transformed(const QString &how) const;
    Snippet movedBy(Point offset) const;
    /// As if it were alone.
    Snippet after(Generation count, const Rule &rule, Task *task) const;
    Pattern pastedOn(const World &world, Mode mode) const;
};

} // namespace rainbow
