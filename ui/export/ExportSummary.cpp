#include "ui/export/ExportSummary.h"

#include "core/export/ByteCount.h"
#include "core/export/Fitting.h"
#include "core/export/SizeEstimate.h"
#include "core/model/ValueText.h"
#include "ui/widgets/Prompts.h"

#include <QLocale>

namespace rainbow {
namespace {

QString pixelsAndBytes(QSize size, qint64 bytes)
{
    return Tr::tr("%1 × %2 pixels, about %3.").arg(size.width()).arg(size.height()).arg(byteCountText(bytes));
}

ExportSummary summaryOfStill(Format format, const Shot &shot, Task *task)
{
    QStringList lines{pixelsAndBytes(shot.camera.size(), estimateBytes(format, shot, task))};
    if (shot.dotsPerInch) {
        const QSizeF centimetres = QSizeF(shot.camera.size()) * 2.54 / shot.dotsPerInch;
        lines << Tr::tr("It prints at %1 × %2 cm.")
                     .arg(QLocale().toString(centimetres.width(), 'f', 1),
                          QLocale().toString(centimetres.height(), 'f', 1));
    }
    if (format == Format::Png)
        lines << Tr::tr("A PNG also holds the world, so it can be opened again.");
    return {lines.join(' ')};
}

ExportSummary summaryOfAnimation(Format format, const Recording &recording, Task *task)
{
    Recording::checkFrameCount(recording.generations / recording.step);
    if (format == Format::Mp4)
        checkMp4Encoder();
    const Film film(recording, task);
    const Clip whole = Clip::of(film, format);
    std::optional<Fitting> fitting;
    if (recording.maxBytes)
        fitting.emplace(whole, *recording.maxBytes, task);
    const Clip &clip = fitting ? fitting->clip() : whole;
    const qint64 bytes = fitting ? fitting->estimatedBytes(task) : whole.estimateBytes(task);
    const double seconds = static_cast<double>(film.frameCount()) / recording.framesPerSecond +
                           (recording.holdsStart ? 1 : 0) + (recording.holdsEnd ? 2 : 0);
    QStringList lines{pixelsAndBytes(clip.film.camera().size(), bytes),
                      Tr::tr("Frames: %1, in %2 s.")
                          .arg(grouped(clip.frames().size()), QLocale().toString(seconds, 'f', 1))};
    if (fitting && !fitting->losses().isEmpty())
        lines << Tr::tr("%1.").arg(capitalized(fitting->losses()));
    if (film.period())
        lines << Tr::tr("It repeats exactly, with period %1.").arg(grouped(film.period()));
    if (film.isCrossFaded())
        lines << Tr::tr("It has no period that short, so its end will cross-fade into its start.");
    if (film.period() && film.firstGeneration() > recording.start.generation)
        lines << Tr::tr("It starts at generation %1, when its colours and trails have settled.")
                     .arg(grouped(film.firstGeneration()));
    ExportSummary summary{lines.join(' ')};
    if (recording.loops || !recording.camera)
        film.play(1, task, [&](const QImage &frame) { summary.firstFrame = frame; });
    return summary;
}

} // namespace

ExportSummary ExportSummary::of(const ExportSubject &subject, const ExportChoices &choices, Task *task)
{
    if (isAnimated(choices.use))
        return summaryOfAnimation(choices.format, subject.recording(choices), task);
    return summaryOfStill(choices.format, subject.shot(choices), task);
}

} // namespace rainbow
