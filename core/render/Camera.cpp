#include "core/render/Camera.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

constexpr std::array<int, Zoom::maxLevel + 1> pixelsAtLevel{1,  2,  3,  4,  5,  6,  7,  8,  10, 12, 14, 16,
                                                            20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 128};

void requirePossible(Wide width, Wide height)
{
    constexpr Wide longestSide = 32'767;
    constexpr Wide mostMegapixels = 100;
    if (width > longestSide || height > longestSide || width * height > mostMegapixels * 1'000'000) {
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("a picture of %1×%2 pixels is too large: the limit is %3 megapixels, and %4 pixels a side")
                .arg(decimal(width), decimal(height), decimal(mostMegapixels), decimal(longestSide)));
    }
}

std::pair<Wide, Wide> pixelSizeOf(const Rect &area, Zoom zoom, bool isStaggered)
{
    const Rect samples = Viewport{{}, 0, 0, zoom.shift}.covering(area);
    const Wide slant = isStaggered ? (Wide{samples.height - 1} * zoom.pixels + 1) / 2 : 0;
    return {Wide{samples.width} * zoom.pixels + slant, Wide{samples.height} * zoom.pixels};
}

} // namespace

Zoom Zoom::atLevel(int level)
{
    level = std::clamp(level, minLevel, maxLevel);
    return level < 0 ? Zoom{1, -level} : Zoom{pixelsAtLevel.at(level), 0};
}

int Zoom::level() const
{
    return shift ? -shift
                 : static_cast<int>(std::ranges::lower_bound(pixelsAtLevel, pixels) - pixelsAtLevel.begin());
}

QString Zoom::toString() const
{
    return shift > 12 ? QString("1:2^%1").arg(shift) : QString("%1:%2").arg(pixels).arg(1 << shift);
}

Camera Camera::covering(const Rect &area, Zoom zoom, bool isStaggered)
{
    const auto [width, height] = pixelSizeOf(area, zoom, isStaggered);
    requirePossible(width, height);
    Camera camera;
    camera.m_size = {static_cast<int>(width), static_cast<int>(height)};
    camera.m_zoom = zoom;
    camera.m_isStaggered = isStaggered;
    camera.centerOn(area);
    const QPoint corner(camera.pixelOf({area.x, area.bottom()}).x(), camera.pixelOf(area.topLeft()).y());
    camera.m_focusPixel = camera.m_focusPixel - Point{corner.x(), corner.y()};
    return camera;
}

Camera Camera::fitting(const Rect &area, QSize size, bool isStaggered, bool fills)
{
    requirePossible(size.width(), size.height());
    Zoom zoom = zoomToFit(area, size, isStaggered);
    const auto fits = [&](int pixels) {
        const auto [width, height] = pixelSizeOf(area, {pixels, 0}, isStaggered);
        return width <= size.width() && height <= size.height();
    };
    while (zoom.shift == 0 && fits(zoom.pixels + 1))
        ++zoom.pixels;
    const auto leavesMargin = [&] {
        const auto [width, height] = pixelSizeOf(area, zoom, false);
        return width < size.width() || height < size.height();
    };
    if (fills) {
        while (leavesMargin())
            zoom = zoom.shift ? Zoom{1, zoom.shift - 1} : Zoom{zoom.pixels + 1, 0};
    }

    Camera camera;
    camera.m_size = size;
    camera.m_zoom = zoom;
    camera.m_isStaggered = isStaggered;
    camera.centerOn(area);
    const auto [width, height] = pixelSizeOf(area, zoom, isStaggered);
    // Its corner is placed, so that an exact fit loses no pixel to rounding.
    if (width < (1 << 22) && height < (1 << 22)) {
        const QPoint corner(camera.pixelOf({area.x, area.bottom()}).x(), camera.pixelOf(area.topLeft()).y());
        camera.pan(
            QPoint(static_cast<int>(size.width() - width) / 2, static_cast<int>(size.height() - height) / 2) -
            corner);
    }
    return camera;
}

Zoom Camera::zoomToFit(const Rect &area, QSize size, bool isStaggered)
{
    int level = Zoom::maxLevel;
    for (; level > Zoom::minLevel; --level) {
        const auto [width, height] = pixelSizeOf(area, Zoom::atLevel(level), isStaggered);
        if (width <= size.width() && height <= size.height())
            break;
    }
    return Zoom::atLevel(level);
}

void Camera::resize(QSize size)
{
    const QPoint before = middle();
    m_size = size.expandedTo({1, 1});
    pan(middle() - before);
}

void Camera::setStaggered(bool isStaggered)
{
    if (isStaggered == m_isStaggered)
        return;
    const Point cell = cellAt(middle());
    m_isStaggered = isStaggered;
    centerOn({cell.x, cell.y, 1, 1});
}

void Camera::pan(QPoint pixels)
{
    m_focusPixel = m_focusPixel + Point{pixels.x(), pixels.y()};
    stayInUniverse();
}

void Camera::zoomAbout(QPoint pixel, Zoom zoom)
{
    if (m_focusPixel != Point{pixel.x(), pixel.y()})
        focusOn(pixel);
    m_zoom = zoom;
    stayInUniverse();
}

void Camera::focusOn(QPoint pixel)
{
    const auto middleOf = [this](Wide global) {
        return floorDiv<Wide>((2 * global + 1) << (fractionBits + m_zoom.shift), Wide{2} * m_zoom.pixels);
    };
    const Wide x = middleOf(left() + pixel.x());
    m_focusY = middleOf(top() + pixel.y());
    m_focusX = x;
    m_focusPixel = {pixel.x(), pixel.y()};
}

void Camera::centerOn(const Rect &area)
{
    m_focusY = (Wide{area.y} * 2 + area.height) << (fractionBits - 1);
    m_focusX = (Wide{area.x} * 2 + area.width) << (fractionBits - 1);
    if (m_isStaggered)
        m_focusX -= m_focusY / 2 - (1 << (fractionBits - 2));
    m_focusPixel = {middle().x(), middle().y()};
}

Camera Camera::cutOut(const QRect &part, Point offset) const
{
    Camera camera = *this;
    camera.m_size = part.size();
    camera.m_focusPixel = m_focusPixel - Point{part.x(), part.y()};
    camera.m_focusX -= (Wide{offset.x} * 2 - (m_isStaggered ? offset.y : 0)) << (fractionBits - 1);
    camera.m_focusY -= Wide{offset.y} << fractionBits;
    return camera;
}

void Camera::stayInUniverse()
{
    const Point sample = sampleAt(middle());
    const Coord limit = maxCoord >> m_zoom.shift;
    if (std::max(std::abs(sample.x), std::abs(sample.y)) > limit + 1)
        centerOn({cellAt(middle()).x, cellAt(middle()).y, 1, 1});
}

Point Camera::sampleAt(QPoint pixel) const
{
    const auto narrow = [](Wide value) {
        return static_cast<Coord>(std::clamp<Wide>(value, -Wide{maxCoord} * 3 / 2, Wide{maxCoord} * 3 / 2));
    };
    const Wide row = floorDiv<Wide>(top() + pixel.y(), m_zoom.pixels);
    return {narrow(floorDiv<Wide>(left() + pixel.x() + stagger(row), m_zoom.pixels)), narrow(row)};
}

Point Camera::cellAt(QPoint pixel) const
{
    const Point sample = sampleAt(pixel);
    return {clampCoord(Wide{sample.x} << m_zoom.shift), clampCoord(Wide{sample.y} << m_zoom.shift)};
}

QPoint Camera::pixelOfSample(Point sample) const
{
    const auto narrow = [](Wide value) {
        return static_cast<int>(std::clamp<Wide>(value, -(1 << 24), 1 << 24));
    };
    return {narrow(Wide{sample.x} * m_zoom.pixels - stagger(sample.y) - left()),
            narrow(Wide{sample.y} * m_zoom.pixels - top())};
}

Rect Camera::visibleCells() const
{
    const Rect samples = viewport().rect();
    return Rect::spanning(cellAt({0, 0}), {clampCoord((Wide{samples.right() + 1} << m_zoom.shift) - 1),
                                           clampCoord((Wide{samples.bottom() + 1} << m_zoom.shift) - 1)});
}

Rect Camera::visiblePartOfRow(Coord row) const
{
    const int y = pixelOfSample({0, row}).y();
    return Rect::spanning(sampleAt({0, y}), sampleAt({m_size.width() - 1, y}));
}

Viewport Camera::viewport() const
{
    const Rect samples =
        Rect::spanning(sampleAt({0, 0}), sampleAt({m_size.width() - 1, m_size.height() - 1}));
    return {samples.topLeft(), static_cast<int>(samples.width), static_cast<int>(samples.height),
            m_zoom.shift};
}

} // namespace rainbow
