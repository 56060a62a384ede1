#pragma once

#include "core/render/Glow.h"
#include "core/render/Marks.h"

namespace rainbow {

/// Paints the lines of a picture that has shapes or glow: the ground, the grid on it, and the marks over
/// both. Each thread has one of its own.
class Compositor
{
public:
    /// `glow` may be null.
    Compositor(const Marks &marks, const FigureMasks &masks, const Glow *glow, const Camera &camera,
               const Rule &rule, const Look &look);

    /// The lines of one row of samples.
    void paintRow(Coord row, uchar *bits, qsizetype stride);

private:
    /// One row of marks, made ready for its lines.
    struct Strip {
        Marks::Row marks;
        std::vector<QRgb> inks; ///< For each pixel.
        std::vector<const std::uint8_t *> masks;
    };

    void prepare(Strip &strip, Marks::Pass layer, Coord row) const;
    void paintGround(std::span<QRgb> line, int y, Coord row);
    void paintStrip(std::span<QRgb> line, int y, const Strip &strip);

    const Marks &m_marks;
    const FigureMasks &m_masks;
    std::optional<Glow::Reader> m_glow;
    const Camera &m_camera;
    Rect m_grid; ///< In samples.
    const Look &m_look;
    int m_size;
    std::vector<Strip> m_strips;
    std::vector<std::uint8_t> m_coverage;
    std::vector<QRgb> m_gridLine;
};

} // namespace rainbow
