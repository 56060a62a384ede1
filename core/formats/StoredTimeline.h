#pragma once

#include "core/base/Task.h"
#include "core/formats/PatternFile.h"

// A saved world's `timeline` setting: its start and later edits, each as a saved world of its own.
// docs/file-formats.md specifies it.

namespace rainbow {

/// The edits between the start and the last are kept, newest first, while they take no more memory than this.
inline constexpr std::size_t mostBytesOfEditsBetween = std::size_t{32} << 20;

/// False for a world at its start, with no later edit.
bool hasTimeline(const PatternFile &file);
/// As if it had never been edited between its start and its last edit.
PatternFile withEssentialTimeline(PatternFile file);

/// The setting's value, for a file that has a timeline.
QByteArray packTimeline(const PatternFile &file, Task *task) noexcept(false);
/// Makes the file's `history` from its `storedTimeline`. One that cannot be used is dropped, with a warning.
void unpackTimeline(PatternFile &file, Task *task) noexcept(false);

} // namespace rainbow
