#include "core/export/Animation.h"

#include "core/export/Fitting.h"
#include "core/export/PngSequenceSink.h"
#include "core/formats/FormatTable.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

Format checkedFormat(const Destination &destination, const Recording &recording)
{
    if (!isAnimationPath(destination.path))
        throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Animation)));
    Recording::checkFrameCount(recording.generations / recording.step);
    const Format format = formatOfPath(destination.path, Purpose::Animation).value();
    if (format == Format::PngFrames) {
        makePngSequenceSink(destination, recording);
        return format;
    }
    const AtomicFile trial(destination);
    if (format == Format::Mp4)
        checkMp4Encoder();
    return format;
}

/// Says what was given up, if anything.
QString writeFilm(const Destination &destination, Format format, const Film &film, Task *task)
{
    const Recording &recording = film.recording();
    if (format == Format::PngFrames) {
        const std::unique_ptr<FrameSink> sink = makePngSequenceSink(destination, recording);
        film.play(film.frameCount(), task, [&](const QImage &frame) { sink->add(frame); });
        sink->finish();
        return {};
    }
    const Clip clip = Clip::of(film, format);
    if (recording.maxBytes) {
        Fitting fitting(clip, *recording.maxBytes, task);
        fitting.write(destination, task);
        return fitting.losses();
    }
    AtomicFile file(destination);
    clip.write([&](QByteArrayView bytes) { file.write(bytes); }, task);
    file.commit();
    return {};
}

} // namespace

bool isAnimationPath(const QString &path)
{
    const std::optional<Format> format = formatOfPath(path, Purpose::Animation);
    return format == Format::PngFrames ? isPngSequencePath(path) : format.has_value();
}

bool canBeFitted(const QString &path)
{
    return isAnimationPath(path) && !isPngSequencePath(path);
}

Result<> checkAnimation(const QString &path, const Recording &recording)
{
    return attemptOn(path, [&] { checkedFormat(path, recording); });
}

Result<QStringList> writeAnimation(const Destination &destination, const Recording &recording, Task *task)
{
    return attemptOn(destination.path, [&] {
        const Format format = checkedFormat(destination, recording);
        const Film film(recording, task);
        QStringList warnings;
        if (const QString losses = writeFilm(destination, format, film, task); !losses.isEmpty())
            warnings << aboutFile(destination.path, losses);
        if (film.isCrossFaded())
            warnings << aboutFile(destination.path,
                                  Tr::tr("its cells and colours have no period of up to %1 "
                                         "generations, so its end cross-fades into its start")
                                      .arg(grouped(recording.generations)));
        return warnings;
    });
}

} // namespace rainbow
