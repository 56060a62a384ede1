#pragma once

#include "core/export/FrameSink.h"

namespace rainbow {

// A sequence's name holds a number such as %04d, just before its extension.

bool isPngSequencePath(const QString &path);
/// The names of the files that are there already and that frames would be written over.
QStringList existingFrames(const QString &path);
/// When it has replaced an older run, it removes what is left of that run's end.
std::unique_ptr<FrameSink> makePngSequenceSink(const Destination &destination) noexcept(false);

} // namespace rainbow
