#pragma once

#include "core/render/Look.h"

#include <QPainterPath>
#include <array>
#include <mutex>

namespace rainbow {

/// The outline of one mark on the picture.
using Figure = std::uint8_t;

/// The outlines that a look uses at one zoom. Pixels and SVG are both made from them, and so agree.
class Figures
{
public:
    static constexpr Figure none = 0;
    static constexpr Figure cell = 1;
    static constexpr Figure trace = 2;
    static constexpr Figure hexagonEdge = 3;
    // A triangle is twice as wide as its square, so a square also holds a tip of each neighbour in its row.
    // Each of these is followed by its twin for the squares whose own triangle points up.
    static constexpr Figure triangle = 4;
    static constexpr Figure tipFromLeft = 6;
    static constexpr Figure tipFromRight = 8;
    static constexpr Figure triangleEdges = 10;
    // For smooth cells, plus a bit for each corner in the order NW, NE, SW, SE.
    static constexpr Figure firstRounded = 16; ///< A cell, with those corners rounded off.
    static constexpr Figure firstFillet = 32;  ///< An empty place, with those corners filled in.
    static constexpr int count = 48;

    Figures(const Look &look, const Camera &camera, Tiling tiling);

    /// Whether every mark fills its whole square.
    bool arePlain() const { return m_shape == CellShape::Square && hasSquareGrid(); }
    bool hasSquareGrid() const { return !m_areHexagons && !m_areTriangles; }
    bool areTriangles() const { return m_areTriangles; }
    bool areHexagons() const { return m_areHexagons; }
    bool areSmooth() const { return m_shape == CellShape::Smooth && hasSquareGrid(); }
    /// How many pixels a figure reaches into the rows above and below.
    int overhang() const { return m_areHexagons ? m_size / 6 + 1 : 0; }
    /// In pixels from the top left of the cell's square.
    QPainterPath outline(Figure figure) const;

    friend bool operator==(const Figures &, const Figures &) = default;

private:
    QPainterPath cellOutline() const;
    QPainterPath hexagon(double inset) const;
    QPainterPath partOfTriangles(Figure figure) const;

    int m_size;
    CellShape m_shape;
    bool m_hasGrid;
    bool m_areHexagons;
    bool m_areTriangles;
};

/// The cell that is drawn at a pixel.
Point cellUnder(QPoint pixel, const Camera &camera, const Rule &rule, const Look &look);

/// How much of each pixel a figure covers, made when it is first needed.
class FigureMasks
{
public:
    /// Rows are padded, so that copying may go in bursts of this many bytes.
    static constexpr int burst = 16;

    FigureMasks(const Figures &figures, int size) : m_figures(figures), m_size(size) {}

    const Figures &figures() const { return m_figures; }
    int stride() const { return (m_size + burst - 1) / burst * burst; }
    /// From `overhang` rows above the cell's square. Any thread may ask.
    const std::uint8_t *of(Figure figure) const;

private:
    Figures m_figures;
    int m_size;
    mutable std::array<std::once_flag, Figures::count> m_isMade;
    mutable std::array<std::vector<std::uint8_t>, Figures::count> m_masks;
};

} // namespace rainbow
