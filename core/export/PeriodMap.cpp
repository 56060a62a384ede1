#include "core/export/PeriodMap.h"

#include "core/export/StillPicture.h"
#include "core/formats/FormatTable.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

/// Those of Okabe and Ito, which most colour-blind eyes tell apart; then any others.
Color colorOfRank(std::size_t rank)
{
    constexpr std::array<Color, 7> distinct{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7,
                                            0xf0e442, 0x0072b2, 0xd55e00};
    if (rank < distinct.size())
        return distinct[rank];
    return QColor::fromHsv(static_cast<int>(rank * 137 % 360), 110, rank % 2 ? 255 : 170).rgb() & white;
}

} // namespace

PeriodMap PeriodMap::of(const Anatomy &anatomy, const Rule &rule)
{
    constexpr Color statorColor = 0xe8e8ee;
    // Every cell is drawn as a live one of this tiling.
    PeriodMap map{{{}, rule.states() == 2 ? rule.withGrid({}).value_or(rule) : Rule()}, {}};
    if (rule.states() > 2 && rule.isHexagonal())
        map.world.rule = orThrow(Rule::parse("B2/S34H"));
    const std::vector longestFirst(anatomy.cellsByPeriod.rbegin(), anatomy.cellsByPeriod.rend());
    for (const auto &[period, cells] : longestFirst) {
        const Color color = period == 1 ? statorColor : colorOfRank(map.legend.size());
        map.world.cells = overlaid(map.world.cells, recolored(cells, color));
        const QString name = period == 1 ? Tr::tr("Never changes") : Tr::tr("Period %1").arg(period);
        map.legend.push_back({color, QString("%1 (%2)").arg(name, grouped(cells.population()))});
    }
    return map;
}

QSize PeriodMap::legendSize(const QFont &font) const
{
    const QFontMetrics metrics(font);
    int widest = 0;
    for (const Key &key : legend)
        widest = std::max(widest, metrics.horizontalAdvance(key.text));
    const int line = metrics.height() * 5 / 4;
    return {widest + 2 * line, line * (static_cast<int>(legend.size()) + 1)};
}

void PeriodMap::drawLegend(QPainter &painter, QPoint corner) const
{
    const QSize size = legendSize(painter.font());
    const int line = painter.fontMetrics().height() * 5 / 4;
    painter.fillRect(QRect(corner, size), QColor(look().background));
    painter.setPen(Qt::white);
    QRect row(corner + QPoint(line / 2, line / 2), QSize(size.width() - line / 2, line));
    for (const Key &key : legend) {
        painter.fillRect(row.x(), row.y() + line / 6, line * 2 / 3, line * 2 / 3, QColor(key.color));
        painter.drawText(row.adjusted(line, 0, 0, 0), Qt::AlignVCenter, key.text);
        row.translate(0, line);
    }
}

void PeriodMap::write(const Destination &destination) const
{
    const std::optional<Format> format = formatOfPath(destination.path, Purpose::Picture);
    if (format != Format::Png && format != Format::Jpeg)
        throw Failure(Tr::tr("the name must end in one of %1").arg(".png .jpg"));
    const Rect area = world.cells.bounds().grown(2);
    const bool isStaggered = world.rule.isHexagonal();
    Zoom zoom = defaultZoom(area, isStaggered);
    zoom.pixels = std::min(zoom.pixels, 40);
    const QImage cells = renderShot({{world}, Camera::covering(area, zoom, isStaggered), look()});
    QFont font("DejaVu Sans");
    font.setPixelSize(20);
    const QSize key = legendSize(font);
    QImage picture(cells.width() + key.width(), std::max(cells.height(), key.height()), QImage::Format_RGB32);
    picture.fill(QColor(look().background));
    QPainter painter(&picture);
    painter.drawImage(0, 0, cells);
    painter.setFont(font);
    drawLegend(painter, {cells.width(), 0});
    painter.end();
    writeWholeFile(destination, encodeImage(picture, format == Format::Png ? "png" : "jpeg"));
}

} // namespace rainbow
