#pragma once

#include "core/formats/io/Disk.h"
#include "core/model/Cell.h"

#include <QImage>

#include <memory>

namespace rainbow {

/// Takes an animation's frames one by one. Nothing appears under the final name before finish(), and a sink
/// that is destroyed sooner leaves nothing behind.
class FrameSink
{
public:
    virtual ~FrameSink() = default;

    /// Whether every frame must be shown to study() before the first is added.
    virtual bool studiesFirst() const { return false; }
    virtual void study(const QImage &) noexcept(false) {}
    virtual void add(const QImage &frame) noexcept(false) = 0;
    virtual void finish() noexcept(false) = 0;
};

std::unique_ptr<FrameSink> makeGifSink(const Destination &destination, int framesPerSecond,
                                       Color background) noexcept(false);
std::unique_ptr<FrameSink> makeMp4Sink(const Destination &destination, int framesPerSecond,
                                       Color background) noexcept(false);
} // namespace rainbow
