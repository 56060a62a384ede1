#include "core/render/Marks.h"

namespace rainbow {
namespace {

/// Bits as in a Neighborhood: each corner's two sides, and the corner itself.
constexpr std::array<Neighborhood, 4> sidesOfCorner{0b000'001'010, 0b000'100'010, 0b010'001'000,
                                                    0b010'100'000};
constexpr std::array<Neighborhood, 4> cornerCell{0b000'000'001, 0b000'000'100, 0b001'000'000, 0b100'000'000};

/// A corner is rounded where nothing touches it, and an empty place is filled in where two cells meet at it.
constexpr std::array<Figure, neighborhoodCount> smoothFigures = [] {
    std::array<Figure, neighborhoodCount> figures{};
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        int rounded = 0;
        int filled = 0;
        for (int corner = 0; corner < 4; ++corner) {
            rounded |= cells & (sidesOfCorner[corner] | cornerCell[corner]) ? 0 : 1 << corner;
            filled |= (cells & sidesOfCorner[corner]) == sidesOfCorner[corner] ? 1 << corner : 0;
        }
        if (cells & centerBit)
            figures[cells] = Figures::firstRounded + rounded;
        else if (filled)
            figures[cells] = Figures::firstFillet + filled;
    }
    return figures;
}();

constexpr QRgb halfway(QRgb a, QRgb b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

} // namespace

std::vector<Marks::Pass> Marks::passes() const
{
    if (m_figures.areTriangles()) {
        std::vector all{Pass::Cells, Pass::TipsFromLeft, Pass::TipsFromRight};
        if (m_look.hasGridAt(m_camera.zoom()))
            all.insert(all.begin(), Pass::Under);
        return all;
    }
    const bool hasUnder = m_figures.areSmooth()
                              ? m_look.afterImages > 0 || m_look.exposure > 0
                              : m_figures.areHexagons() && m_look.hasGridAt(m_camera.zoom());
    return hasUnder ? std::vector{Pass::Under, Pass::Cells} : std::vector{Pass::Cells};
}

void Marks::find(Pass pass, Coord y, Row &row) const
{
    const Rect part = m_camera.visiblePartOfRow(y);
    row.start = m_camera.pixelOfSample(part.topLeft());
    row.inks.assign(m_inks.from(part.topLeft()), m_inks.from(part.topLeft()) + part.width);
    row.figures.resize(part.width);
    if (m_figures.areTriangles()) {
        findTriangles(pass, part, row);
    } else if (pass == Pass::Cells && m_figures.areSmooth()) {
        findSmooth(part, row);
    } else if (pass == Pass::Under && m_figures.areHexagons()) {
        std::ranges::fill(row.inks, qPremultiply(m_look.gridColor(0)));
        for (Coord x = 0; x < part.width; ++x)
            row.figures[x] = m_grid.contains(Point{part.x + x, y}) ? Figures::hexagonEdge : Figures::none;
    } else {
        const Cell *cells = m_inks.cellsFrom(part.topLeft());
        const Figure ofCell = pass == Pass::Cells ? Figures::cell : Figures::none;
        for (Coord x = 0; x < part.width; ++x) {
            const Figure ofDead = row.inks[x] ? Figures::trace : Figures::none;
            row.figures[x] = cells[x] ? ofCell : ofDead;
        }
    }
}

void Marks::findTriangles(Pass pass, const Rect &part, Row &row) const
{
    const auto index = static_cast<std::size_t>(pass);
    const Figure figure =
        std::array{Figures::triangleEdges, Figures::triangle, Figures::tipFromLeft, Figures::tipFromRight}.at(
            index);
    const QRgb *inks = m_inks.from(part.topLeft()) + std::array{0, 0, -1, 1}.at(index);
    const QRgb edgeInk = qPremultiply(m_look.gridColor(0));
    for (Coord x = 0; x < part.width; ++x) {
        const Point place{part.x + x, part.y};
        const QRgb edge = m_grid.contains(place) ? edgeInk : 0;
        row.inks[x] = pass == Pass::Under ? edge : inks[x];
        row.figures[x] = row.inks[x] ? figure + (m_rule.isOddPlace(place) ? 1 : 0) : Figures::none;
    }
}

void Marks::findSmooth(const Rect &part, Row &row) const
{
    const Cell *cells = m_inks.cellsFrom(part.topLeft());
    const QRgb *inks = m_inks.from(part.topLeft());
    const Coord stride = m_inks.rect().width;
    const auto column = [&](Coord x) {
        return Neighborhood{cells[x - stride] != 0} << 2 | Neighborhood{cells[x] != 0} << 5 |
               Neighborhood{cells[x + stride] != 0} << 8;
    };
    Neighborhood around = column(-1) >> 1 | column(0);
    for (Coord x = 0; x < part.width; ++x) {
        around = (around >> 1 & 0b011'011'011) | column(x + 1);
        row.figures[x] = smoothFigures[around];
        // A fillet takes after the cells at its sides.
        const QRgb beside = halfway(inks[cells[x - 1] ? x - 1 : x + 1], inks[cells[x + 1] ? x + 1 : x - 1]);
        const QRgb upright = halfway(inks[cells[x - stride] ? x - stride : x + stride],
                                     inks[cells[x + stride] ? x + stride : x - stride]);
        row.inks[x] = cells[x] ? inks[x] : halfway(beside, upright);
    }
}

} // namespace rainbow
