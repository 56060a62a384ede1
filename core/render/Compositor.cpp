#include "core/render/Compositor.h"

#include "core/render/Blending.h"

#include <cstring>

namespace rainbow {

Compositor::Compositor(const Marks &marks, const FigureMasks &masks, const Glow *glow, const Camera &camera,
                       const Rule &rule, const Look &look)
    : m_marks(marks), m_masks(masks), m_camera(camera),
      m_grid(camera.viewport().covering(rule.grid().rect())), m_look(look), m_size(camera.zoom().pixels)
{
    if (glow)
        m_glow.emplace(*glow, camera.size().width(), look.groundColor());
}

void Compositor::paintRow(Coord row, uchar *bits, qsizetype stride)
{
    const int reach = m_masks.figures().overhang() > 0 ? 1 : 0;
    const std::vector<Marks::Pass> layers = m_marks.passes();
    m_strips.resize(layers.size() * (2 * reach + 1));
    auto next = m_strips.begin();
    for (const Marks::Pass layer : layers) {
        for (Coord near = row - reach; near <= row + reach; ++near)
            prepare(*next++, layer, near);
    }
    const int top = m_strips[reach].marks.start.y();
    for (int y = std::max(top, 0); y < std::min(top + m_size, m_camera.size().height()); ++y) {
        const std::span line(reinterpret_cast<QRgb *>(bits + y * stride), m_camera.size().width());
        paintGround(line, y, row);
        for (const Strip &strip : m_strips)
            paintStrip(line, y, strip);
    }
}

void Compositor::prepare(Strip &strip, Marks::Pass layer, Coord row) const
{
    m_marks.find(layer, row, strip.marks);
    if (m_size == 1)
        strip.inks.swap(strip.marks.inks);
    else
        repeatEach(strip.marks.inks, m_size, strip.inks);
    strip.masks.clear();
    if (m_masks.figures().arePlain() && !m_look.hasGridAt(m_camera.zoom()))
        return;
    std::array<const std::uint8_t *, Figures::count> known{};
    strip.masks.resize(strip.marks.figures.size());
    std::ranges::transform(strip.marks.figures, strip.masks.begin(), [&](Figure figure) {
        if (!known[figure])
            known[figure] = m_masks.of(figure);
        return known[figure];
    });
}

void Compositor::paintGround(std::span<QRgb> line, int y, Coord row)
{
    if (m_glow)
        m_glow->read(y, line);
    else
        std::ranges::fill(line, m_look.groundColor());

    const Rect inside = m_camera.visiblePartOfRow(row).intersected(m_grid);
    const QPoint start = inside.isEmpty() ? QPoint() : m_camera.pixelOfSample(inside.topLeft());
    const int width = static_cast<int>(line.size());
    const int left = std::max(start.x(), 0);
    const int right = std::min<int>(start.x() + inside.width * m_size, width);
    if (m_look.outsideColor() != m_look.groundColor()) {
        std::ranges::fill(line.first(left), m_look.outsideColor());
        std::ranges::fill(line.subspan(right), m_look.outsideColor());
    }
    if (inside.isEmpty() || !m_look.hasGridAt(m_camera.zoom()) || !m_masks.figures().hasSquareGrid())
        return;

    // The lines let the glow through.
    Look sheer = m_look;
    sheer.isTransparent = true;
    const auto gridColor = [&](Coord index) {
        return qPremultiply(sheer.gridColor(m_camera.isStaggered() ? 0 : index));
    };
    if (y == start.y() + m_size - 1) {
        m_gridLine.assign(line.size(), gridColor(row));
    } else if (y == std::max(start.y(), 0)) {
        m_gridLine.assign(line.size(), 0);
        Coord column = inside.x;
        for (int x = start.x() + m_size - 1; x < right; x += m_size)
            m_gridLine[x] = gridColor(column++);
    }
    coverRow(line.subspan(left, right - left), &m_gridLine[left], nullptr);
}

void Compositor::paintStrip(std::span<QRgb> line, int y, const Strip &strip)
{
    const int overhang = m_masks.figures().overhang();
    const int within = y - strip.marks.start.y() + overhang;
    if (within < 0 || within >= m_size + 2 * overhang)
        return;
    const int skipped = -strip.marks.start.x();
    if (strip.masks.empty()) {
        coverRow(line, &strip.inks[skipped], nullptr);
        return;
    }
    const int size = m_size;
    const std::size_t offset = static_cast<std::size_t>(within) * m_masks.stride();
    m_coverage.resize(strip.masks.size() * size + FigureMasks::burst);
    std::uint8_t *next = m_coverage.data();
    for (const std::uint8_t *mask : strip.masks) {
        for (int x = 0; x < size; x += FigureMasks::burst)
            std::memcpy(next + x, mask + offset + x, FigureMasks::burst);
        next += size;
    }
    coverRow(line, &strip.inks[skipped], &m_coverage[skipped]);
}

} // namespace rainbow
