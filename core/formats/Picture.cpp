#include "core/formats/Picture.h"

#include "core/formats/io/Disk.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/pattern/PatternBuilder.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>

namespace rainbow {

bool isPicture(const QString &path)
{
    return QFileInfo(path).isFile() && !QImageReader::imageFormat(path).isEmpty();
}

QStringList picturePatterns()
{
    QStringList patterns;
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return patterns;
}

Result<QImage> readPicture(const QString &path)
{
    return attemptOn(path, [&] {
        QBuffer buffer;
        buffer.setData(readWholeFile(path));
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        constexpr qint64 mostMegapixels = 64;
        if (qint64{reader.size().width()} * reader.size().height() > mostMegapixels * 1'000'000)
            throw Failure(ErrorKind::Limit,
                          Tr::tr("the picture is too large: the limit is %1 megapixels").arg(mostMegapixels));
        // Qt's own limit is lower, and a pixel may take sixteen bytes.
        QImageReader::setAllocationLimit(16 * mostMegapixels);
        QImage picture = reader.read();
        if (picture.isNull())
            throw Failure(Tr::tr("cannot be read as a picture: %1").arg(reader.errorString()));
        if (picture.colorSpace().isValid())
            picture.convertToColorSpace(QColorSpace::SRgb);
        return picture;
    });
}

QSize sizeWithin(const QImage &picture, QSize room)
{
    const QSize size = picture.size();
    return size.boundedTo(room) == size ? size : size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

Pattern cellsOfPicture(const QImage &picture, const PictureOptions &options)
{
    const QImage image = picture.scaled(options.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32);
    const Point corner = Rect::centered(image.width(), image.height()).topLeft();
    PatternBuilder builder;
    // Floyd-Steinberg, with errors in sixteenths.
    std::vector<int> errors(image.width() + 2);
    for (int y = 0; y < image.height(); ++y) {
        std::vector<int> below(errors.size());
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const int value = std::max({qRed(pixels[x]), qGreen(pixels[x]), qBlue(pixels[x])});
            const int brightness =
                (options.inverts ? 255 - value : value) * qAlpha(pixels[x]) / 255 + errors[x + 1] / 16;
            const bool isChosen =
                options.method == PictureOptions::Method::Melt || brightness >= options.threshold;
            const bool lives = isChosen && qAlpha(pixels[x]) > 0;
            if (lives)
                builder.set(corner + Point{x, y}, makeCell(pixels[x] & white));
            const int error =
                options.method == PictureOptions::Method::Dither ? brightness - (lives ? 255 : 0) : 0;
            errors[x + 2] += 7 * error;
            below[x] += 3 * error;
            below[x + 1] += 5 * error;
            below[x + 2] += error;
        }
        errors = std::move(below);
    }
    return builder.finish();
}

PatternFile worldOfPicture(const QImage &picture, const PictureOptions &options, const PatternFile &like)
{
    PatternFile file{
        {cellsOfPicture(picture, options), like.world.rule, like.world.inheritance}, {}, like.appearance};
    if (file.world.inheritance == Inheritance::None)
        file.world.inheritance = Inheritance::Average;
    if (options.method == PictureOptions::Method::Melt) {
        // A solid stays, but for its corners, from which the melting spreads. With no birth below four, it
        // never grows past the picture's edge.
        file.world.rule = Rule::parse("B4567/S23-a4568").value();
        file.world.inheritance = inheritanceNamed("tone").value();
        // At full strength, an exposure shows a cell that has died just as it was, so no hole ever opens.
        file.appearance.exposure = Appearance::mostExposure;
        file.appearance.cellShape = CellShape::Square;
        file.appearance.afterImages = 0;
        file.appearance.glow = 0;
        file.appearance.finish.reset();
    }
    return file;
}

} // namespace rainbow
