#pragma once

#include "core/formats/FormatTable.h"
#include "core/model/Cell.h"

#include <QImage>

#include <functional>
#include <memory>

namespace rainbow {

/// Takes an animation's frames one by one. A sink that is destroyed before finish() leaves nothing behind.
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

/// How frames become the bytes of one file.
struct Encoding {
    static constexpr int coarsest = 3;

    Format format = Format::Gif;
    int framesPerSecond = 20;
    int stride = 1;     ///< Only one in so many frames is kept, and it lasts that much longer.
    int coarseness = 0; ///< From 0, the best quality.
    Color background = black;
    bool hasGlow = false;
    bool glides = false;

    /// For flat colours that keep to their pixels, that is the smaller form too.
    bool isLossless() const { return format == Format::WebP && !hasGlow && !glides; }
    /// When the frame that is added after `count` others starts.
    qint64 timeAfter(qint64 count, int unitsPerSecond) const
    {
        return (count * stride * unitsPerSecond + framesPerSecond / 2) / framesPerSecond;
    }
};

/// Takes a file's bytes in order, and may throw Failure.
using WriteBytes = std::function<void(QByteArrayView)>;

std::unique_ptr<FrameSink> makeGifSink(const Encoding &encoding, const WriteBytes &write);
std::unique_ptr<FrameSink> makeWebPSink(const Encoding &encoding, const WriteBytes &write);
std::unique_ptr<FrameSink> makeMp4Sink(const Encoding &encoding, const WriteBytes &write) noexcept(false);
/// Throws if ffmpeg is missing, or lacks the encoder.
void checkMp4Encoder() noexcept(false);
/// Whether ffmpeg is there to be tried.
bool mayWriteMp4();

} // namespace rainbow
