#pragma once

#include "core/model/Samples.h"

#include <QRect>

namespace rainbow {

/// Whole device pixels a cell, so that cells stay even and sharp; or, further out, 2^shift cells a pixel.
struct Zoom {
    static constexpr int minLevel = -55;
    static constexpr int maxLevel = 22;

    int pixels = 1;
    int shift = 0;

    /// Level 0 is one pixel a cell.
    static Zoom atLevel(int level);
    int level() const;
    /// As "8:1" or "1:2^20".
    QString toString() const;
    friend bool operator==(Zoom, Zoom) = default;
};

/// Which cells fall on which device pixels. All in integers, so it is as exact at 10^18 as at 0.
class Camera
{
public:
    /// Shows just `area`, from its top-left corner. Throws Failure if the picture would be too large.
    static Camera covering(const Rect &area, Zoom zoom, bool isStaggered) noexcept(false);
    /// Of exactly `size`, with `area` centred and as large as it can be; or, to `fill`, as small as leaves no
    /// margin.
    static Camera fitting(const Rect &area, QSize size, bool isStaggered, bool fills = false) noexcept(false);
    /// The closest zoom at which `area` fits in `size`.
    static Zoom zoomToFit(const Rect &area, QSize size, bool isStaggered);

    QSize size() const { return m_size; }
    Zoom zoom() const { return m_zoom; }
    /// For hexagonal rules: each row lies half a cell to the left of the one above.
    bool isStaggered() const { return m_isStaggered; }

    // These keep the middle of the picture where it is.
    void resize(QSize size);
    void setStaggered(bool isStaggered);

    void pan(QPoint pixels);
    void zoomAbout(QPoint pixel, Zoom zoom);
    void centerOn(const Rect &area);

    /// Shows only `part` of this picture, and shows each cell where this shows the one `offset` further on.
    Camera cutOut(const QRect &part, Point offset) const;

    QPoint middle() const { return {m_size.width() / 2, m_size.height() / 2}; }
    Point cellAt(QPoint pixel) const;
    /// The top-left pixel of a cell; one far outside the picture is only somewhere far in that direction.
    QPoint pixelOf(Point cell) const
    {
        return pixelOfSample({cell.x >> m_zoom.shift, cell.y >> m_zoom.shift});
    }
    QPoint pixelOfSample(Point sample) const;
    Point sampleAt(QPoint pixel) const;
    Rect visibleCells() const;
    /// In samples; the row may lie just outside the picture.
    Rect visiblePartOfRow(Coord row) const;
    Viewport viewport() const;

    friend bool operator==(const Camera &, const Camera &) = default;

private:
    static constexpr int fractionBits = 16;

    Wide toPixels(Wide fixed) const { return (fixed * m_zoom.pixels) >> (fractionBits + m_zoom.shift); }
    Wide left() const { return toPixels(m_focusX) - m_focusPixel.x; }
    Wide top() const { return toPixels(m_focusY) - m_focusPixel.y; }
    Wide stagger(Wide row) const { return m_isStaggered ? (row * m_zoom.pixels) >> 1 : 0; }
    void focusOn(QPoint pixel);
    void stayInUniverse();

    QSize m_size{1, 1};
    Zoom m_zoom;
    bool m_isStaggered = false;
    // One point of the world, in 65536ths of a cell, is pinned to one pixel. It changes only when a zoom
    // is about another pixel, so zooming far out and back in returns to the same cell.
    Wide m_focusX = 0;
    Wide m_focusY = 0;
    Point m_focusPixel;
};

} // namespace rainbow
