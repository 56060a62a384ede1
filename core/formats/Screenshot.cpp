#include "core/formats/Screenshot.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Compression.h"

#include <QBuffer>
#include <QImageReader>

namespace rainbow {
namespace {

constexpr auto worldKey = "RainbowLife";

} // namespace

bool isPng(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG");
}

bool embedWorld(QImage &image, const PatternFile &file)
{
    // libpng silently drops a text chunk of more than 8,000,000 bytes when it reads one.
    constexpr qsizetype longest = 7'800'000;
    const Result<QByteArray> text = writePattern(naturalFormat(file.world), file, nullptr, 16 * longest);
    const QByteArray payload = text ? gzip(*text).toBase64() : QByteArray();
    if (payload.isEmpty() || payload.size() > longest)
        return false;
    image.setText(worldKey, QString::fromLatin1(payload));
    return true;
}

bool canEmbedWorld(const PatternFile &file)
{
    QImage trial(1, 1, QImage::Format_RGB32);
    return embedWorld(trial, file);
}

QByteArray worldInScreenshot(const QByteArray &png)
{
    QBuffer buffer;
    buffer.setData(png);
    const QString payload = QImageReader(&buffer, "png").text(worldKey);
    if (payload.isEmpty())
        throw Failure(Tr::tr(
            "this is a PNG image that holds no saved world; import it as a picture to turn it into cells"));
    return QByteArray::fromBase64(payload.toLatin1());
}

} // namespace rainbow
