#include "core/export/SizeEstimate.h"

#include "core/export/StillPicture.h"
#include "core/export/Svg.h"
#include "core/formats/Screenshot.h"

namespace rainbow {
namespace {

qint64 encodedBytes(Format format, const Shot &shot, Task *task)
{
    FrameRenderer renderer;
    captureShot(renderer, shot);
    if (format != Format::Svg)
        return encodeImage(shot.solid ? paintShot(renderer, shot) : renderer.paint(),
                           format == Format::Png ? "png" : "jpeg")
            .size();
    qint64 bytes = 0;
    writeSvg(
        renderer, shot, [&](const QByteArray &text) { bytes += text.size(); }, task);
    return bytes;
}

} // namespace

qint64 estimateBytes(Format format, const Shot &shot, Task *task)
{
    // Bands from all over a large picture, of a few megapixels in all.
    const QSize size = shot.camera.size();
    const int bands = !shot.solid && qint64{size.width()} * size.height() > 3'000'000 ? 6 : 1;
    const int height = bands == 1 ? size.height() : std::max(500'000 / size.width(), 1);
    qint64 bytes = 0;
    for (int band = 0; band < bands; ++band) {
        Shot part = shot;
        part.camera = shot.camera.cutOut(
            {0, (size.height() * (2 * band + 1) / bands - height) / 2, size.width(), height}, {});
        bytes += encodedBytes(format, part, task);
        Task::report(task, band, bands);
    }
    bytes = bytes * size.height() / (qint64{bands} * height);
    QImage carrier(1, 1, QImage::Format_RGB32);
    constexpr Population fewEnough = 20'000'000;
    if (format == Format::Png && shot.file.world.cells.bytesBeyond({}) < fewEnough &&
        embedWorld(carrier, shot.file))
        bytes += encodeImage(carrier, "png").size();
    return bytes;
}

} // namespace rainbow
