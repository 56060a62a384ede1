#include "core/export/Animation.h"

#include "core/export/Film.h"
#include "core/export/PngSequenceSink.h"
#include "core/formats/FormatTable.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

std::unique_ptr<FrameSink> makeSink(const Destination &destination, const Recording &recording)
{
    if (!isAnimationPath(destination.path))
        throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Animation)));
    if (recording.generations / recording.step > Recording::maxFrames)
        throw Failure(ErrorKind::Limit, Tr::tr("an animation has at most %1 frames; use a larger step")
                                            .arg(grouped(Recording::maxFrames)));
    const std::optional<Format> format = formatOfPath(destination.path, Purpose::Animation);
    if (format == Format::Gif)
        return makeGifSink(destination, recording.framesPerSecond, recording.look.background);
    if (format == Format::Mp4)
        return makeMp4Sink(destination, recording.framesPerSecond, recording.look.background);
    return makePngSequenceSink(destination, recording);
}

} // namespace

bool isAnimationPath(const QString &path)
{
    const std::optional<Format> format = formatOfPath(path, Purpose::Animation);
    return format == Format::PngFrames ? isPngSequencePath(path) : format.has_value();
}

Result<> checkAnimation(const QString &path, const Recording &recording)
{
    return attemptOn(path, [&] { makeSink(path, recording); });
}

Result<QStringList> writeAnimation(const Destination &destination, const Recording &recording, Task *task)
{
    return attemptOn(destination.path, [&] {
        const std::unique_ptr<FrameSink> sink = makeSink(destination, recording);
        const Film film(recording, task);
        if (sink->studiesFirst())
            film.play(film.frameCount(), task, [&](const QImage &frame) { sink->study(frame); });
        film.play(film.frameCount(), task, [&](const QImage &frame) { sink->add(frame); });
        sink->finish();
        if (!film.isCrossFaded())
            return QStringList();
        return QStringList{
            aboutFile(destination.path, Tr::tr("its cells and colours have no period of up to %1 "
                                               "generations, so its end cross-fades into its start")
                                            .arg(grouped(recording.generations)))};
    });
}

} // namespace rainbow
