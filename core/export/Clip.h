#pragma once

#include "core/export/Film.h"
#include "core/export/FrameSink.h"

namespace rainbow {

/// A film, and how it is made into one file: GIF, WebP or MP4.
struct Clip {
    Film film;
    Encoding encoding;

    /// At the best quality.
    static Clip of(const Film &film, Format format);

    /// Those of the film that are kept.
    std::vector<Generation> frames() const;
    void write(const WriteBytes &write, Task *task) const noexcept(false);
    /// From really encoding a few frames from all over the film. It knows numbered PNG frames too.
    qint64 estimateBytes(Task *task) const noexcept(false);
};

} // namespace rainbow
