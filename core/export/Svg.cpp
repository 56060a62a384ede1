#include "core/export/Svg.h"

#include "core/formats/Reading.h"
#include "core/model/ValueText.h"

#include <QRect>
#include <QXmlStreamWriter>

#include <map>

namespace rainbow {
namespace {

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
            xml.writeAttribute("fill", colorName(color & white));
            if (qAlpha(color) < 255)
                xml.writeAttribute("fill-opacity", QString::number(qAlpha(color) / 255.0, 'g', 3));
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

} // namespace

void writeSvg(const FrameRenderer &renderer, const Shot &shot, AtomicFile &file, Task *task)
{
    const QSize extent = shot.camera.size();
    const int size = shot.camera.zoom().pixels;
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", QString::number(extent.width()));
    xml.writeAttribute("height", QString::number(extent.height()));
    xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(extent.width()).arg(extent.height()));
    xml.writeAttribute("shape-rendering", "crispEdges");
    if (!shot.file.notes.name.isEmpty())
        xml.writeTextElement("title", oneLine(shot.file.notes.name));

    Paths paths;
    const QRgb background = ~white | shot.look.background;
    if (!shot.look.isTransparent)
        paths.add(background, {{}, extent});
    paths.flush(xml);
    renderer.forEachRow([&](QPoint start, Point first, std::span<const QRgb> colors) {
        for (std::size_t x = 0, end = 0; x < colors.size(); x = end) {
            while (end < colors.size() && colors[end] == colors[x])
                ++end;
            if (shot.look.isTransparent ? qAlpha(colors[x]) > 0 : colors[x] != background)
                paths.add(colors[x], QRect(start.x() + x * size, start.y(), (end - x) * size, size));
        }
        paths.flush(xml);
        if (shot.look.hasGridAt(shot.camera.zoom()))
            addGridLines(paths, shot, start, {first.x, first.y, static_cast<Coord>(colors.size()), 1});
        paths.flush(xml);
        file.write(std::exchange(text, {}).toUtf8());
        Task::report(task, start.y(), extent.height());
    });
    xml.writeEndDocument();
    file.write(text.toUtf8());
}

} // namespace rainbow
