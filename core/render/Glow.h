#pragma once

#include "core/base/ThreadTeam.h"
#include "core/render/Inks.h"
#include "core/render/Look.h"

#include <QImage>

namespace rainbow {

/// The light that cells shed on the background. It is a blur of their colours on a coarse lattice that is
/// fixed to the world, stretched over the picture. It moves the background towards those colours, and so
/// works on a light one too.
class Glow
{
public:
    /// How many samples beyond the picture can shed light into it.
    static int reach(const Camera &camera);

    void gather(const Inks &inks, const Camera &camera, const Look &look, ThreadTeam &team);

    /// One pixel a node, premultiplied, and where it lies on the picture.
    QImage image() const;
    QRect place() const { return {m_corner, QSize(m_columns, m_rows) * m_spacing}; }

    /// Gives the lines of the picture's ground, most cheaply from top to bottom.
    class Reader
    {
    public:
        Reader(const Glow &glow, int width, QRgb ground);
        void read(int y, std::span<QRgb> line);

    private:
        void stretch(int row, std::vector<QRgb> &line);

        const Glow &m_glow;
        QRgb m_ground;
        int m_row = -2;
        std::vector<std::uint8_t> m_amounts; ///< How far each pixel is from the node at its left.
        std::vector<QRgb> m_nodes;
        std::vector<QRgb> m_steps;
        std::vector<QRgb> m_upper;
        std::vector<QRgb> m_lower;
    };

private:
    void collectRow(int row, const Inks &inks, const Camera &camera, std::vector<std::uint16_t> &sums,
                    std::vector<float> &line) const;
    /// The node at or before a pixel, measured from the lattice's corner, and how far past it the pixel is in
    /// 256ths.
    std::pair<int, unsigned> nodeAt(int pixel) const;

    int m_spacing = 1; ///< In pixels.
    int m_columns = 0;
    int m_rows = 0;
    QPoint m_corner;
    std::vector<float> m_across; ///< Blurred along the rows only, four channels a node.
    std::vector<QRgb> m_nodes;
};

} // namespace rainbow
