#include "core/export/Clip.h"

#include "core/export/StillPicture.h"

namespace rainbow {
namespace {

/// Gives the bytes of numbered frames, one after another, so that they can be counted.
class PngCountingSink : public FrameSink
{
public:
    explicit PngCountingSink(WriteBytes write) : m_write(std::move(write)) {}

    void add(const QImage &frame) override { m_write(encodeImage(frame, "png")); }
    void finish() override {}

private:
    WriteBytes m_write;
};

std::unique_ptr<FrameSink> makeSink(const Encoding &encoding, const WriteBytes &write)
{
    switch (encoding.format) {
    case Format::Gif:
        return makeGifSink(encoding, write);
    case Format::WebP:
        return makeWebPSink(encoding, write);
    case Format::Mp4:
        return makeMp4Sink(encoding, write);
    default:
        return std::make_unique<PngCountingSink>(write);
    }
}

WriteBytes countingInto(qint64 &total)
{
    return [&total](QByteArrayView bytes) { total += bytes.size(); };
}

} // namespace

Clip Clip::of(const Film &film, Format format)
{
    const Recording &recording = film.recording();
    return {film,
            {.format = format,
             .framesPerSecond = recording.framesPerSecond,
             .background = recording.look.background,
             .hasGlow = recording.look.glow > 0,
             .glides = film.glides()}};
}

std::vector<Generation> Clip::frames() const
{
    std::vector<Generation> kept;
    for (Generation frame = 0; frame < film.frameCount(); frame += encoding.stride)
        kept.push_back(frame);
    return kept;
}

void Clip::write(const WriteBytes &write, Task *task) const
{
    const std::unique_ptr<FrameSink> sink = makeSink(encoding, write);
    std::vector<Generation> kept = frames();
    if (film.recording().holdsStart)
        kept.insert(kept.begin(), encoding.framesPerSecond / encoding.stride, 0);
    if (film.recording().holdsEnd)
        kept.insert(kept.end(), 2 * encoding.framesPerSecond / encoding.stride, film.frameCount() - 1);
    const std::size_t total = kept.size() * (sink->studiesFirst() ? 2 : 1);
    std::size_t done = 0;
    const auto showAllTo = [&](void (FrameSink::*take)(const QImage &)) {
        film.playOnly(kept, task, [&](const QImage &frame) {
            Task::report(task, done++, total);
            (*sink.*take)(frame);
        });
    };
    if (sink->studiesFirst())
        showAllTo(&FrameSink::study);
    showAllTo(&FrameSink::add);
    sink->finish();
}

qint64 Clip::estimateBytes(Task *task) const
{
    constexpr int bursts = 4;
    constexpr int measured = 2;
    // A coarse GIF puts off small changes, and takes a few frames to reach its usual rate.
    const int leadIn = encoding.format == Format::Gif && encoding.coarseness > 0 ? 4 : 1;
    const int burstLength = leadIn + measured;
    const Generation count = std::ssize(frames());
    qint64 bytes = 0;
    if (count <= bursts * (burstLength + 1)) {
        write(countingInto(bytes), task);
        return bytes;
    }
    std::vector<Generation> sample;
    for (int burst = 0; burst < bursts; ++burst) {
        const Generation first = count * (2 * burst + 1) / (2 * bursts) - burstLength / 2;
        for (Generation frame = first; frame < first + burstLength; ++frame)
            sample.push_back(frame * encoding.stride);
    }
    // A burst's lead-in is not like the rest of the film. A second file, of those frames alone, tells how
    // much they take.
    qint64 bytesOfFirsts = 0;
    const std::unique_ptr<FrameSink> all = makeSink(encoding, countingInto(bytes));
    const std::unique_ptr<FrameSink> firsts = makeSink(encoding, countingInto(bytesOfFirsts));
    if (all->studiesFirst()) {
        film.playOnly(sample, task, [&](const QImage &frame) {
            all->study(frame);
            firsts->study(frame);
        });
    }
    int index = 0;
    film.playOnly(sample, task, [&](const QImage &frame) {
        all->add(frame);
        if (index++ % burstLength < leadIn)
            firsts->add(frame);
    });
    all->finish();
    firsts->finish();
    const qint64 bytesOfOthers = std::max<qint64>(bytes - bytesOfFirsts, 0);
    return bytesOfFirsts / bursts + bytesOfOthers * (count - leadIn) / (bursts * measured);
}

} // namespace rainbow
