#pragma once

#include "core/model/World.h"

namespace rainbow {

/// A world, and the memory that it holds beyond the one before it.
struct Checkpoint {
    World world;
    std::size_t bytes = 0;
};

/// How a world came to be: where it started, and the world just after each later edit. Running on from the
/// latest of `edits` that is not after a generation gives that generation exactly.
struct EditHistory {
    static constexpr std::size_t mostEdits = 512;

    World start;
    std::vector<Checkpoint> edits; ///< Never empty. The first is the start, unless that was forgotten.
    /// Later edits, which a run from before them did not follow. They stay until the next edit.
    std::vector<Checkpoint> leftBehind{};

    static EditHistory startingAt(const World &world) { return {world, {{world, 0}}}; }

    Generation earliest() const { return edits.front().world.generation; }
    /// Whether the generations just after the start can still be reached.
    bool reachesStart() const { return earliest() == start.generation; }
    const World &lastEdit() const { return (leftBehind.empty() ? edits : leftBehind).back().world; }
    bool hasLaterEdits() const { return lastEdit().generation > start.generation; }

    /// With the edits after `generation`, which is at least earliest(), left behind.
    EditHistory branchedAt(Generation generation) const;
    /// With every edit followed again.
    EditHistory rejoined() const;
    /// With `world` as its start, and every later edit left behind.
    EditHistory restartedFrom(const World &world) const;
};

} // namespace rainbow
