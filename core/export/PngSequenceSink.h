#pragma once

#include "core/export/FrameSink.h"
#include "core/export/Recording.h"
#include "core/formats/io/Disk.h"

namespace rainbow {

// A sequence's name holds a number such as %04d, just before its extension. Each frame carries a mark, by
// which it is told from a picture of the user's that has such a name.

bool isPngSequencePath(const QString &path);

/// A file that has the name of one of a sequence's frames.
struct ExistingFrame {
    QString path;
    Generation number = 0;

    bool isOurs() const;
    /// Says that it is not.
    QString complaint() const;
};

/// In the order of their numbers.
std::vector<ExistingFrame> existingFrames(const QString &path);
/// The first that is not ours, among the frames numbered below `count`.
std::optional<ExistingFrame> firstOthersFrame(const QString &path, Generation count = maxGeneration);
/// When it has replaced an older run, it removes our frames that are left of that run's end.
std::unique_ptr<FrameSink> makePngSequenceSink(const Destination &destination,
                                               const Recording &recording) noexcept(false);

} // namespace rainbow
