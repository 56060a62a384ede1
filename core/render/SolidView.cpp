#include "core/render/SolidView.h"

#include "core/base/ThreadTeam.h"
#include "core/render/Finishing.h"

#include <QTransform>
#include <QtMath>

namespace rainbow {
namespace {

/// How a view lays a solid on a picture. Time runs straight up it, so each column of pixels shows only the
/// places along one line across the world.
struct Projection {
    Projection(const SolidView &view, QSize size, const Look &look);

    /// The row of pixels at which the foot of the solid is, at that depth.
    double footAt(double depth) const { return foot + depth * rowsForDepth; }
    /// 0 is the top; 1 and 2 are the sides that lie along y and along x. Far things fade into the ground.
    Color shaded(Color color, int face, double depth) const
    {
        const auto haze = static_cast<unsigned>(std::clamp(40 - depth * hazeForDepth, 0.0, 80.0));
        return blend(blend(black, color, brightness[face]), background, haze);
    }

    QTransform toGround; ///< From cells to a column of pixels and a depth, which grows towards the eye.
    double foot;
    double rowsForDepth;
    double rowsForLayer;
    double hazeForDepth;
    std::array<unsigned, 3> brightness{256};
    Color background;
};

Projection::Projection(const SolidView &view, QSize size, const Look &look) : background(look.background)
{
    const Solid &solid = *view.solid;
    const QRectF cells(0, 0, static_cast<double>(solid.area().width),
                       static_cast<double>(solid.area().height));
    const QTransform flat = QTransform::fromTranslate(-cells.width() / 2, -cells.height() / 2) *
                            QTransform().shear(solid.isStaggered() ? -0.5 : 0, 0);
    const QTransform turned = flat * QTransform().rotate(view.turn);
    // The circle around the floor is fitted, so that turning does not change the size.
    const double across = std::max({2 * QLineF({}, flat.map(cells.topLeft())).length(),
                                    2 * QLineF({}, flat.map(cells.topRight())).length(), 1.0});
    const double sine = std::sin(qDegreesToRadians(view.tilt));
    // Layers are thinner where the solid would be a mere needle.
    const double thickness = std::clamp(across / solid.layers(), 0.25, 1.0);
    const double rise = thickness * std::cos(qDegreesToRadians(view.tilt));
    const double scale =
        0.96 * view.magnification *
        std::min(size.width() / across, size.height() / (across * sine + solid.layers() * rise));
    toGround = turned * QTransform(scale, 0, 0, 1, size.width() / 2.0, 0);
    rowsForDepth = scale * sine;
    rowsForLayer = scale * rise;
    foot = (size.height() + solid.layers() * rowsForLayer) / 2;
    hazeForDepth = 80 / across;

    // The light comes from over the left shoulder.
    const double angle = qDegreesToRadians(view.turn);
    const std::array<QPointF, 2> normals{
        {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}}};
    for (int side = 0; side < 2; ++side) {
        const double rightward = normals[side].y() < 0 ? -normals[side].x() : normals[side].x();
        brightness[side + 1] = static_cast<unsigned>(176 - 56 * rightward);
    }
}

/// Steps along a line through the cells of an area.
class CellWalk
{
public:
    CellWalk(QPointF origin, QPointF direction, const Rect &area)
        : m_origin{origin.x(), origin.y()}, m_direction{direction.x(), direction.y()},
          m_size{static_cast<int>(area.width), static_cast<int>(area.height)}
    {
        double first = -far;
        for (int axis = 0; axis < 2; ++axis) {
            // A line that runs exactly along the grid is nudged, so that nothing is divided by 0.
            if (std::abs(m_direction[axis]) < 1 / far)
                m_direction[axis] = 1 / far;
            m_step[axis] = m_direction[axis] < 0 ? -1 : 1;
            first = std::max(first, std::min(depthOfEdge(axis, 0), depthOfEdge(axis, m_size[axis])));
        }
        m_leaves = first;
        for (int axis = 0; axis < 2; ++axis) {
            const double entered = m_origin[axis] + (first + 1e-6) * m_direction[axis];
            m_cell[axis] = static_cast<int>(std::floor(std::clamp(entered, -1.0, 1.0 * m_size[axis])));
        }
        findExit();
    }

    bool isInside() const
    {
        return m_cell[0] >= 0 && m_cell[0] < m_size[0] && m_cell[1] >= 0 && m_cell[1] < m_size[1];
    }
    int x() const { return m_cell[0]; }
    int y() const { return m_cell[1]; }
    double enters() const { return m_enters; }
    double leaves() const { return m_leaves; }
    int axisOfExit() const { return m_exit; }
    void next()
    {
        m_cell[m_exit] += m_step[m_exit];
        findExit();
    }

private:
    static constexpr double far = 1e12;

    double depthOfEdge(int axis, int edge) const { return (edge - m_origin[axis]) / m_direction[axis]; }
    void findExit()
    {
        const auto exitBy = [this](int axis) {
            return depthOfEdge(axis, m_cell[axis] + (m_step[axis] > 0 ? 1 : 0));
        };
        m_enters = m_leaves;
        m_exit = exitBy(0) < exitBy(1) ? 0 : 1;
        m_leaves = exitBy(m_exit);
    }

    std::array<double, 2> m_origin;
    std::array<double, 2> m_direction;
    std::array<int, 2> m_size;
    std::array<int, 2> m_step{};
    std::array<int, 2> m_cell{};
    double m_enters = 0;
    double m_leaves = 0;
    int m_exit = 0;
};

/// Paints one column of rays, from the back to the front.
void castColumn(const Solid &solid, const Projection &projection, Finish finish, CellWalk walk,
                std::span<QRgb> column)
{
    const auto height = static_cast<float>(column.size());
    const auto rowAt = [height](float y) { return static_cast<int>(std::clamp(y + 0.5F, 0.0F, height)); };
    const auto rise = static_cast<float>(projection.rowsForLayer);
    for (; walk.isInside(); walk.next()) {
        const auto back = static_cast<float>(projection.footAt(walk.enters()));
        const auto front = static_cast<float>(projection.footAt(walk.leaves()));
        for (const Solid::Life &life : solid.livesAt(walk.x(), walk.y())) {
            const int top = rowAt(back - rise * static_cast<float>(life.death));
            const int edge = rowAt(front - rise * static_cast<float>(life.death));
            const int bottom = rowAt(front - rise * static_cast<float>(life.birth));
            const Color color = finish == Finish::Natural ? life.color : finished(finish, life.color);
            const QRgb lid = ~white | projection.shaded(color, 0, walk.leaves());
            const QRgb side = ~white | projection.shaded(color, 1 + walk.axisOfExit(), walk.leaves());
            for (int y = top; y < bottom; ++y)
                column[y] = y < edge ? lid : side;
        }
    }
}

/// Of a square of rays. Each of the `fineness` columns is `height` long.
QRgb meanOfRays(const QRgb *rays, std::size_t height, int fineness)
{
    std::uint32_t even = 0;
    std::uint32_t odd = 0;
    for (int x = 0; x < fineness; ++x) {
        for (const QRgb ray : std::span(rays + x * height, fineness)) {
            even += ray & 0x00ff00ff;
            odd += ray >> 8 & 0x00ff00ff;
        }
    }
    const std::uint32_t count = fineness * fineness;
    return (even & 0xffff) / count | (even >> 16) / count << 16 | (odd & 0xffff) / count << 8 |
           (odd >> 16) / count << 24;
}

} // namespace

QImage SolidView::paint(QSize size, const Look &look, int fineness, int threads) const
{
    QImage image(size, look.isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    const Projection projection(*this, size * fineness, look);
    const QTransform toCells = projection.toGround.inverted();
    const std::size_t height = static_cast<std::size_t>(size.height()) * fineness;
    uchar *bits = image.bits();

    // A band is as wide as a line of the cache, and is turned into rows while it is still there.
    constexpr int band = 16;
    ThreadTeam(threads).run(
        (size.width() + band - 1) / band, 1, [&](std::size_t first, std::size_t end, int) {
            std::vector<QRgb> rays;
            for (int left = static_cast<int>(first) * band; left < static_cast<int>(end) * band;
                 left += band) {
                const int width = std::min(band, size.width() - left);
                rays.assign(height * width * fineness, look.groundColor());
                for (int x = 0; x < width * fineness; ++x) {
                    const QPointF origin = toCells.map(QPointF(left * fineness + x + 0.5, 0));
                    castColumn(*solid, projection, look.finish,
                               {origin, {toCells.m21(), toCells.m22()}, solid->area()},
                               std::span(rays).subspan(x * height, height));
                }
                for (int y = 0; y < size.height(); ++y) {
                    QRgb *line = reinterpret_cast<QRgb *>(bits + y * image.bytesPerLine()) + left;
                    for (int x = 0; x < width; ++x) {
                        const QRgb *corner = &rays[(x * height + y) * fineness];
                        line[x] = fineness == 1 ? *corner : meanOfRays(corner, height, fineness);
                    }
                }
            }
        });
    return image;
}

void SolidView::forEachFace(QSize size, const Look &look,
                            const std::function<void(const QPolygonF &, Color)> &visit) const
{
    const Projection projection(*this, size, look);
    const QTransform toCells = projection.toGround.inverted();
    // The side of a cell that is nearest along each axis, as 0 or 1.
    const QPoint near(toCells.m21() > 0 ? 1 : 0, toCells.m22() > 0 ? 1 : 0);
    const QSize cells(static_cast<int>(solid->area().width), static_cast<int>(solid->area().height));
    for (int i = 0; i < cells.width() * cells.height(); ++i) {
        const int x = near.x() ? i % cells.width() : cells.width() - 1 - i % cells.width();
        const int y = near.y() ? i / cells.width() : cells.height() - 1 - i / cells.width();
        const auto corner = [&](int right, int down, int layer) {
            const QPointF ground = projection.toGround.map(QPointF(x + right, y + down));
            return QPointF(ground.x(), projection.footAt(ground.y()) - layer * projection.rowsForLayer);
        };
        const double depth = projection.toGround.map(QPointF(x + 0.5, y + 0.5)).y();
        for (const auto &[own, birth, death] : solid->livesAt(x, y)) {
            const Color color = finished(look.finish, own);
            visit({corner(near.x(), 0, birth), corner(near.x(), 1, birth), corner(near.x(), 1, death),
                   corner(near.x(), 0, death)},
                  projection.shaded(color, 1, depth));
            visit({corner(0, near.y(), birth), corner(1, near.y(), birth), corner(1, near.y(), death),
                   corner(0, near.y(), death)},
                  projection.shaded(color, 2, depth));
            visit({corner(0, 0, death), corner(1, 0, death), corner(1, 1, death), corner(0, 1, death)},
                  projection.shaded(color, 0, depth));
        }
    }
}

} // namespace rainbow
