#include "core/export/CameraMove.h"

#include "core/base/Tr.h"
#include "core/render/Lettering.h"

#include <QRegularExpression>
#include <cmath>

namespace rainbow {
namespace {

/// How far to the left of its row's corner a point is drawn, if it lies `down` of the way down the row.
double slantAt(const Camera &camera, Coord row, double down)
{
    if (!camera.isStaggered())
        return 0;
    const int pixels = camera.zoom().pixels;
    const bool isRounded = row % 2 != 0 && pixels % 2 != 0;
    return (down - 0.5) * pixels / 2 + (isRounded ? 0.5 : 0);
}

/// The whole cells, and the fraction.
std::optional<std::pair<Coord, double>> coordinateIn(const QString &text)
{
    static const QRegularExpression form(R"(^\s*([-+]?)(\d+)(\.\d+)?\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    bool isNumber = false;
    const Coord whole = parts.captured(2).toLongLong(&isNumber);
    if (!isNumber || !isCoord(whole))
        return {};
    const int sign = parts.captured(1) == "-" ? -1 : 1;
    return std::pair(sign * whole, sign * parts.captured(3).toDouble());
}

std::optional<Viewpoint> viewpointIn(const QString &text)
{
    const QStringList parts = text.split(',');
    if (parts.size() != 3)
        return {};
    const auto x = coordinateIn(parts[0]);
    const auto y = coordinateIn(parts[1]);
    const double scale = parts[2].toDouble();
    const bool isPossible = scale >= Viewpoint::leastScale && scale <= Viewpoint::mostScale;
    if (!x || !y || !isPossible)
        return {};
    return Viewpoint{{x->first, y->first}, {x->second, y->second}, scale};
}

/// `time` of the way from `near` to `far`.
Viewpoint partWay(const Viewpoint &near, const Viewpoint &far, double time)
{
    const double growth = std::log(near.scale / far.scale);
    // The way that it has come is in proportion to the change in the view's width.
    const double share = std::abs(growth) < 1e-9 ? time : std::expm1(growth * time) / std::expm1(growth);
    const Point cells = far.cell - near.cell;
    const QPointF way =
        QPointF(static_cast<double>(cells.x), static_cast<double>(cells.y)) + far.offset - near.offset;
    Viewpoint view = near.movedBy(way * share);
    view.scale = near.scale * std::exp(-growth * time);
    return view;
}

} // namespace

Viewpoint Viewpoint::of(const Camera &camera)
{
    const Zoom zoom = camera.zoom();
    const Point sample = camera.sampleAt(camera.middle());
    const QPointF middle(camera.size().width() / 2.0, camera.size().height() / 2.0);
    QPointF within = (middle - camera.pixelOfSample(sample)) / zoom.pixels;
    within.rx() += slantAt(camera, sample.y, within.y()) / zoom.pixels;
    const Viewpoint corner{camera.cellAt(camera.middle()), {-0.5, -0.5}, pixelsPerCell(zoom)};
    return corner.movedBy(within * std::ldexp(1, zoom.shift));
}

Viewpoint Viewpoint::movedBy(QPointF cells) const
{
    const QPointF way = offset + cells;
    const QPointF whole(std::round(way.x()), std::round(way.y()));
    const auto moved = [](Coord start, double by) {
        return clampCoord(start + static_cast<Wide>(std::clamp(by, -1e19, 1e19)));
    };
    return {{moved(cell.x, whole.x()), moved(cell.y, whole.y())}, way - whole, scale};
}

QPointF Viewpoint::pixelOn(const Camera &camera) const
{
    const Zoom zoom = camera.zoom();
    const Coord side = Coord{1} << zoom.shift;
    const QPointF inSample(static_cast<double>(floorMod(cell.x, side)),
                           static_cast<double>(floorMod(cell.y, side)));
    const QPointF within = (inSample + offset + QPointF(0.5, 0.5)) * std::ldexp(1, -zoom.shift);
    const QPointF slant(slantAt(camera, cell.y >> zoom.shift, within.y()), 0);
    return camera.pixelOf(cell) + within * zoom.pixels - slant;
}

std::optional<CameraMove> CameraMove::parse(const QString &text)
{
    const QStringList ends = text.split(':');
    const std::optional<Viewpoint> from = viewpointIn(ends.first());
    const std::optional<Viewpoint> to = viewpointIn(ends.last());
    if (ends.size() != 2 || !from || !to)
        return {};
    return CameraMove{*from, *to};
}

QString CameraMove::expectedForm()
{
    return Tr::tr("two views such as 0,0,2:40,-10,12.5, each a cell and a scale above 0 and up to %1")
        .arg(Viewpoint::mostScale);
}

Viewpoint CameraMove::at(double time) const
{
    const auto eased = [](double part) { return part * part * (3 - 2 * part); };
    // From the closer end, where an error in the last digits would be seen.
    return from.scale >= to.scale ? partWay(from, to, eased(time)) : partWay(to, from, eased(1 - time));
}

} // namespace rainbow
