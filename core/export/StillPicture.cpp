#include "core/export/StillPicture.h"

#include "core/export/Svg.h"
#include "core/formats/FormatTable.h"
#include "core/formats/Screenshot.h"
#include "core/formats/StoredTimeline.h"

#include <QBuffer>
#include <QImageWriter>

namespace rainbow {
namespace {

/// Says what had to be left out, if anything.
QString embedWhatFits(QImage &image, const PatternFile &file)
{
    if (embedWorld(image, file))
        return {};
    if (hasTimeline(file) && embedWorld(image, withEssentialTimeline(file)))
        return Tr::tr("of its timeline, only the start and the last edit fit in the picture");
    if (hasTimeline(file) && embedWorld(image, {file.world, file.notes, file.appearance}))
        return Tr::tr("its timeline does not fit in the picture, which holds only the present generation");
    return Tr::tr("the world is too large to embed, so this picture cannot be opened as one");
}

} // namespace

QByteArray encodeImage(const QImage &image, const char *format)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    if (writer.format() == "jpeg")
        writer.setQuality(95);
    if (!writer.write(image))
        throw Failure(ErrorKind::System, Tr::tr("cannot be written: %1").arg(writer.errorString()));
    return buffer.data();
}

Result<QStringList> writePicture(const Destination &destination, const Shot &shot, Task *task)
{
    const QString &path = destination.path;
    return attemptOn(path, [&] {
        const std::optional<Format> format = formatOfPath(path, Purpose::Picture);
        if (!format)
            throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Picture)));
        AtomicFile file(destination);
        FrameRenderer renderer;
        Shot possible = shot;
        possible.look.isTransparent = shot.look.isTransparent && format != Format::Jpeg;
        captureShot(renderer, possible);
        Task::report(task, 1, 4);
        QStringList warnings;
        if (format == Format::Svg) {
            writeSvg(
                renderer, possible, [&](const QByteArray &text) { file.write(text); }, task);
        } else {
            QImage image = paintShot(renderer, shot);
            if (shot.dotsPerInch) {
                image.setDotsPerMeterX(qRound(shot.dotsPerInch / 0.0254));
                image.setDotsPerMeterY(image.dotsPerMeterX());
            }
            if (const QString lack = format == Format::Png ? embedWhatFits(image, shot.file) : QString();
                !lack.isEmpty())
                warnings << aboutFile(path, lack);
            Task::report(task, 2, 4);
            file.write(encodeImage(image, format == Format::Png ? "png" : "jpeg"));
        }
        Task::report(task, 4, 4);
        file.commit();
        return warnings;
    });
}

} // namespace rainbow
