#pragma once

#include "core/model/Cell.h"

#include <QImage>

#include <memory>

namespace rainbow {

/// Takes an animation's frames one by one. Nothing appears under the final name before finish(), and a sink
/// that is destroyed sooner leaves nothing behind. Every function throws Failure.
class FrameSink
{
public:
    virtual ~FrameSink() = default;

    /// Whether every frame must be shown to study() before the first is added.
    virtual bool studiesFirst() const { return false; }
    virtual void study(const QImage &) {}
    virtual void add(const QImage &frame) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<FrameSink> makeGifSink(const QString &path, int framesPerSecond, Color background);
std::unique_ptr<FrameSink> makeMp4Sink(const QString &path, int framesPerSecond);
/// The file name holds a number such as %04d.
std::unique_ptr<FrameSink> makePngSequenceSink(const QString &path);
bool isPngSequencePath(const QString &path);

} // namespace rainbow
