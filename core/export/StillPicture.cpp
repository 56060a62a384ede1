#include "core/export/StillPicture.h"

#include "core/export/Svg.h"
#include "core/formats/Screenshot.h"

#include <QBuffer>
#include <QImageWriter>

namespace rainbow {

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

bool isPicturePath(const QString &path)
{
    return QStringList{"png", "jpg", "jpeg", "svg"}.contains(extensionOf(path));
}

Outcome<QStringList> writePicture(const QString &path, const Shot &shot, Task *task)
{
    return attemptOn(path, [&] {
        if (!isPicturePath(path))
            throw Failure(Tr::tr("the name must end in .png, .jpg or .svg"));
        const QString extension = extensionOf(path);
        AtomicFile file(path);
        FrameRenderer renderer;
        Shot possible = shot;
        possible.look.isTransparent = shot.look.isTransparent && !extension.startsWith("jp");
        captureShot(renderer, possible);
        Task::report(task, 1, 4);
        QStringList warnings;
        if (extension == "svg") {
            writeSvg(renderer, possible, file, task);
        } else {
            QImage image = renderer.paint();
            if (extension == "png" && !embedWorld(image, shot.file))
                warnings << aboutFile(
                    path, Tr::tr("the world is too large to embed, so this picture cannot be opened as one"));
            Task::report(task, 2, 4);
            file.write(encodeImage(image, extension == "png" ? "png" : "jpeg"));
        }
        Task::report(task, 4, 4);
        file.commit();
        return warnings;
    });
}

} // namespace rainbow
