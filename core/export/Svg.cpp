#include "core/export/Svg.h"
#include "core/render/Lettering.h"

#include "core/export/StillPicture.h"
#include "core/formats/Reading.h"
#include "core/model/ValueText.h"

#include <QRect>
#include <QXmlStreamWriter>

#include <map>

namespace rainbow {
namespace {

const QString linkNamespace = "http://www.w3.org/1999/xlink";

void writeFill(QXmlStreamWriter &xml, QRgb color)
{
    xml.writeAttribute("fill", colorName(color & white));
    if (qAlpha(color) < 255)
        xml.writeAttribute("fill-opacity", QString::number(qAlpha(color) / 255.0, 'g', 3));
}

/// Rectangles, as one path a colour.
class Paths
{
public:
    void add(QRgb color, const QRect &box)
    {
        m_paths[color] +=
            QString::asprintf("M%d %dh%dv%dh-%dz", box.x(), box.y(), box.width(), box.height(), box.width());
    }

    void flush(QXmlStreamWriter &xml)
    {
        for (const auto &[color, outline] : std::exchange(m_paths, {})) {
            xml.writeEmptyElement("path");
            writeFill(xml, color);
            xml.writeAttribute("d", outline);
        }
    }

private:
    std::map<QRgb, QString> m_paths;
};

void addGridLines(Paths &paths, const Shot &shot, QPoint start, const Rect &row)
{
    const int size = shot.camera.zoom().pixels;
    const Rect ruled = row.intersected(shot.file.world.rule.grid().rect());
    const auto color = [&](Coord index) {
        return shot.look.gridColor(shot.camera.isStaggered() ? 0 : index);
    };
    const int left = start.x() + static_cast<int>(ruled.x - row.x) * size;
    for (int i = 0; i < ruled.width; ++i)
        paths.add(color(ruled.x + i), {left + (i + 1) * size - 1, start.y(), 1, size - 1});
    if (!ruled.isEmpty())
        paths.add(color(row.y), {left, start.y() + size - 1, static_cast<int>(ruled.width) * size, 1});
}

QString pathData(const QPainterPath &path)
{
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            data += 'M';
        else if (element.isLineTo())
            data += 'L';
        else
            data += element.isCurveTo() ? 'C' : ' ';
        data += QString::number(element.x, 'f', 2) + ' ' + QString::number(element.y, 'f', 2);
    }
    return data;
}

void writeUse(QXmlStreamWriter &xml, const QString &id, QPoint pixel)
{
    xml.writeEmptyElement("use");
    xml.writeAttribute(linkNamespace, "href", '#' + id);
    xml.writeAttribute("x", QString::number(pixel.x()));
    xml.writeAttribute("y", QString::number(pixel.y()));
}

void writeImage(QXmlStreamWriter &xml, const QImage &image, const QRect &place)
{
    xml.writeEmptyElement("image");
    xml.writeAttribute("x", QString::number(place.x()));
    xml.writeAttribute("y", QString::number(place.y()));
    xml.writeAttribute("width", QString::number(place.width()));
    xml.writeAttribute("height", QString::number(place.height()));
    xml.writeAttribute(linkNamespace, "href",
                       "data:image/png;base64," + QString::fromLatin1(encodeImage(image, "png").toBase64()));
}

void writeIcons(QXmlStreamWriter &xml, const FrameRenderer &renderer)
{
    QHash<qint64, QString> ids;
    renderer.forEachIcon([&](QPoint pixel, const QImage &icon) {
        QString &id = ids[icon.cacheKey()];
        if (id.isEmpty()) {
            id = 'i' + QString::number(ids.size());
            xml.writeStartElement("defs");
            writeImage(xml, icon, icon.rect());
            xml.writeAttribute("id", id);
            xml.writeEndElement();
        }
        writeUse(xml, id, pixel);
    });
}

void writeLettering(QXmlStreamWriter &xml, const Lettering &label)
{
    for (qsizetype line = 0; line < label.lines.size() && !label.box.isEmpty(); ++line) {
        for (const bool isHalo : {true, false}) {
            xml.writeStartElement("text");
            xml.writeAttribute("x", QString::number(label.anchorOf(line).x()));
            xml.writeAttribute("y", QString::number(label.anchorOf(line).y()));
            xml.writeAttribute("text-anchor", "middle");
            xml.writeAttribute("font-family", QString(Lettering::fontFamily) + ", sans-serif");
            xml.writeAttribute("font-size", QString::number(label.font.pixelSize()));
            xml.writeAttribute("opacity", QString::number(label.opacity));
            xml.writeAttribute("fill", isHalo ? "none" : colorName(label.color));
            if (isHalo) {
                xml.writeAttribute("stroke", colorName(label.halo));
                xml.writeAttribute("stroke-width", QString::number(label.font.pixelSize() / 6.0));
                xml.writeAttribute("stroke-linejoin", "round");
            }
            xml.writeCharacters(oneLine(label.lines[line]));
            xml.writeEndElement();
        }
    }
}

void addOutside(Paths &paths, const Shot &shot, const Rect &row)
{
    const int size = shot.camera.zoom().pixels;
    const Rect inside = row.intersected(shot.camera.viewport().covering(shot.file.world.rule.grid().rect()));
    const QRect whole(shot.camera.pixelOfSample(row.topLeft()), QSize(row.width * size, size));
    const int left = inside.isEmpty() ? whole.width() : (inside.x - row.x) * size;
    for (const QRect &part : {whole.adjusted(0, 0, left - whole.width(), 0),
                              whole.adjusted(left + inside.width * size, 0, 0, 0)}) {
        if (!part.isEmpty() && shot.look.outsideColor() != shot.look.groundColor())
            paths.add(shot.look.outsideColor(), part);
    }
}

/// Each figure is defined once, and each mark uses one.
void writeFigures(QXmlStreamWriter &xml, const FrameRenderer &renderer, const Shot &shot,
                  const std::function<void(int y)> &rowDone)
{
    const Camera &camera = shot.camera;
    const Rect rows = camera.viewport().rect();
    // The glow is a small picture, which a viewer stretches smoothly as we do.
    if (renderer.glow())
        writeImage(xml, renderer.glow()->image(), renderer.glow()->place());
    Shot sheer = shot;
    sheer.look.isTransparent = true;
    Paths paths;
    for (Coord y = rows.y; y <= rows.bottom(); ++y) {
        const Rect row = camera.visiblePartOfRow(y);
        addOutside(paths, shot, row);
        if (shot.look.hasGridAt(camera.zoom()) && renderer.figures().hasSquareGrid())
            addGridLines(paths, sheer, camera.pixelOfSample(row.topLeft()), row);
    }
    paths.flush(xml);

    const Marks marks = renderer.marks();
    std::bitset<Figures::count> isDefined;
    Marks::Row row;
    for (const Marks::Pass layer : marks.passes()) {
        for (Coord y = rows.y - 1; y <= rows.bottom() + 1; ++y) {
            marks.find(layer, y, row);
            for (std::size_t x = 0; x < row.figures.size(); ++x) {
                const Figure figure = row.figures[x];
                if (figure == Figures::none || !row.inks[x])
                    continue;
                const QString id = 'f' + QString::number(figure);
                if (!isDefined[figure]) {
                    isDefined.set(figure);
                    xml.writeStartElement("defs");
                    xml.writeEmptyElement("path");
                    xml.writeAttribute("id", id);
                    xml.writeAttribute("fill-rule", "evenodd");
                    xml.writeAttribute("d", pathData(renderer.figures().outline(figure)));
                    xml.writeEndElement();
                }
                writeUse(xml, id, row.start + QPoint(static_cast<int>(x) * camera.zoom().pixels, 0));
                writeFill(xml, qUnpremultiply(row.inks[x]));
            }
            rowDone(row.start.y());
        }
    }
}

void writeSolid(QXmlStreamWriter &xml, const Shot &shot, const std::function<void(int y)> &rowDone)
{
    const QRectF picture({}, shot.camera.size());
    const auto faces = static_cast<double>(3 * shot.solid->solid->lifeCount());
    qint64 done = 0;
    shot.solid->forEachFace(shot.camera.size(), shot.look, [&](const QPolygonF &outline, Color color) {
        if (++done % 4096 == 0)
            rowDone(qRound(picture.height() * static_cast<double>(done) / faces));
        if (!picture.intersects(outline.boundingRect()))
            return;
        QPainterPath face;
        face.addPolygon(outline);
        xml.writeEmptyElement("path");
        writeFill(xml, ~white | color);
        xml.writeAttribute("d", pathData(face));
    });
}

void writeSquares(QXmlStreamWriter &xml, const FrameRenderer &renderer, const Shot &shot,
                  const std::function<void(int y)> &rowDone)
{
    const int size = shot.camera.zoom().pixels;
    Paths paths;
    renderer.forEachRow([&](QPoint start, Point first, std::span<const QRgb> colors) {
        for (std::size_t x = 0, end = 0; x < colors.size(); x = end) {
            while (end < colors.size() && colors[end] == colors[x])
                ++end;
            if (shot.look.isTransparent ? qAlpha(colors[x]) > 0 : colors[x] != shot.look.groundColor())
                paths.add(colors[x], QRect(start.x() + x * size, start.y(), (end - x) * size, size));
        }
        paths.flush(xml);
        if (shot.look.hasGridAt(shot.camera.zoom()))
            addGridLines(paths, shot, start, {first.x, first.y, static_cast<Coord>(colors.size()), 1});
        paths.flush(xml);
        rowDone(start.y());
    });
}

} // namespace

void writeSvg(const FrameRenderer &renderer, const Shot &shot,
              const std::function<void(const QByteArray &)> &write, Task *task)
{
    const QSize extent = shot.camera.size();
    const auto length = [&](int pixels) {
        return shot.dotsPerInch ? QString::number(pixels * 25.4 / shot.dotsPerInch, 'f', 1) + "mm"
                                : QString::number(pixels);
    };
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", length(extent.width()));
    xml.writeAttribute("height", length(extent.height()));
    xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(extent.width()).arg(extent.height()));
    if (!shot.solid && renderer.isPlain())
        xml.writeAttribute("shape-rendering", "crispEdges");
    xml.writeNamespace(linkNamespace, "xlink");
    if (!shot.file.notes.name.isEmpty())
        xml.writeTextElement("title", oneLine(shot.file.notes.name));
    Paths ground;
    if (!shot.look.isTransparent)
        ground.add(shot.look.groundColor(), {{}, extent});
    ground.flush(xml);

    const auto rowDone = [&](int y) {
        write(text.toUtf8());
        text.clear();
        Task::report(task, y, extent.height());
    };
    if (shot.solid)
        writeSolid(xml, shot, rowDone);
    else if (renderer.isPlain())
        writeSquares(xml, renderer, shot, rowDone);
    else
        writeFigures(xml, renderer, shot, rowDone);
    writeIcons(xml, renderer);
    for (const Label &label : shot.labels)
        writeLettering(xml, {label, shot.camera, shot.file.world.generation, shot.look.background});
    xml.writeEndDocument();
    write(text.toUtf8());
}

} // namespace rainbow
