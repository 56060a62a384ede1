#pragma once

#include "core/formats/FormatTable.h"
#include "core/formats/PatternFile.h"

namespace rainbow {

// What to tell someone who saves a world in some format. Each entry is one clause.

/// What the file has, and the format cannot hold.
QStringList losses(Format format, const PatternFile &file);
/// Why Golly will refuse or misread the file, though we read it rightly.
QStringList gollyProblems(Format format, const World &world);
/// With its cells as they will be when pasted under `rule`, and a warning if that changes any state.
PatternFile readyToPaste(PatternFile file, const Rule &rule) noexcept(false);
/// Whether they differ at most in their grids and marks, so that what is made for one works under the other.
bool playsAlike(const Rule &a, const Rule &b);
/// RLE, unless the world is too large for it, or Golly would do better with macrocell.
Format naturalFormat(const World &world);

} // namespace rainbow
