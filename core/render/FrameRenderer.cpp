#include "core/render/FrameRenderer.h"
#include <QPainter>

#include "core/render/Blending.h"
#include "core/render/Compositor.h"
#include "core/render/Finishing.h"

namespace rainbow {
namespace {

Viewport withMargin(const Viewport &view, int margin)
{
    return {view.corner - Point{margin, margin}, view.width + 2 * margin, view.height + 2 * margin,
            view.shift};
}

/// The same samples in another viewport. Where several fall together, the freshest stays.
void project(const Samples &from, const Viewport &view, Samples &to)
{
    to.reset(view);
    const Viewport &source = from.viewport;
    const int closer = source.shift - view.shift;
    // Far enough in, one trace would flood the picture with cells that never lived.
    if (from.cells.empty() || closer > 3)
        return;
    if (closer == 0) {
        const Rect both = source.rect().intersected(view.rect());
        for (Coord y = both.y; y <= both.bottom(); ++y)
            std::copy_n(&from.cells[from.indexOf({both.x, y})], both.width,
                        &to.cells[to.indexOf({both.x, y})]);
        return;
    }
    const Rect fine = closer > 0 ? view.rect() : source.rect();
    const Rect coarse = closer > 0 ? source.rect() : view.rect();
    for (Point p = fine.topLeft(); p.y <= fine.bottom(); ++p.y) {
        for (p.x = fine.x; p.x <= fine.right(); ++p.x) {
            const Point q{p.x >> std::abs(closer), p.y >> std::abs(closer)};
            if (!coarse.contains(q))
                continue;
            Cell &target = to.cells[to.indexOf(closer > 0 ? p : q)];
            target = std::max(target, from.cells[from.indexOf(closer > 0 ? q : p)]);
        }
    }
}

} // namespace

/// With after-images, more than the view is kept where that is cheap, so a pan finds them there too.
Viewport FrameRenderer::viewportToKeep() const
{
    const Viewport view = m_camera.viewport();
    int margin = isPlain() ? 0 : 2;
    if (m_look.glow > 0)
        margin = Glow::reach(m_camera);
    if (m_look.afterImages > 0 && view.shift == 0 && view.width * view.height < 200'000)
        margin = 128;
    return withMargin(view, margin);
}

void FrameRenderer::capture(const Sampler &sampler, const Camera &camera, const Rule &rule, const Look &look,
                            Since since)
{
    m_camera = camera;
    m_rule = rule;
    m_look = look;
    if (const Figures wanted(look, camera, rule.law().tiling); !m_masks || wanted != figures())
        m_masks = std::make_unique<FigureMasks>(wanted, camera.zoom().pixels);
    const Viewport view = viewportToKeep();
    if (look.afterImages == 0 || since == Since::Jump)
        m_traces = {};
    const bool leavesTraces = since == Since::Step && look.afterImages > 0;
    if (leavesTraces)
        std::swap(m_samples, m_before);
    sampler(view, m_samples);
    m_exposed.cells.clear();
    if (look.exposure > 0 && !m_exposure.isEmpty())
        samplePattern(m_exposure, view, m_exposed);
    m_stateLooks.reset();
    if (rule.law().styles())
        m_stateLooks.emplace(rule.sharedLaw(), look, camera);
    for (Samples *layer : {&m_samples, &m_exposed}) {
        if (m_stateLooks)
            m_stateLooks->recolor(layer->cells);
        applyFinish(look.finish, layer->cells, m_team);
    }
    if (leavesTraces)
        updateTraces(view);
    if (!m_traces.cells.empty() && m_traces.viewport != view)
        project(m_traces, view, m_projected);
    if (!isPlain())
        mixInks();
}

void FrameRenderer::mixInks()
{

    const Rect needed = withMargin(m_camera.viewport(), m_look.glow > 0 ? Glow::reach(m_camera) : 2).rect();
    m_inks.resize(m_samples.cells.size());
    m_team.run(needed.height, 32, [&](std::size_t first, std::size_t end, int) {
        for (std::size_t row = first; row < end; ++row) {
            const Rect part{needed.x, needed.y + static_cast<Coord>(row), needed.width, 1};
            QRgb *inks = &m_inks[m_samples.indexOf(part.topLeft())];
            shade(part, true, inks);
            premultiplyRow({inks, static_cast<std::size_t>(part.width)});
        }
    });
    if (m_look.glow > 0)
        m_glow.gather({m_samples, m_inks}, m_camera, m_look, m_team);
}

void FrameRenderer::capture(const Pattern &cells, const Camera &camera, const Rule &rule, const Look &look)
{
    capture([&](const Viewport &view, Samples &samples) { samplePattern(cells, view, samples); }, camera,
            rule, look, Since::Nothing);
}

void FrameRenderer::updateTraces(const Viewport &viewport)
{
    for (Samples *layer : {&m_before, &m_traces}) {
        if (layer->viewport == viewport && !layer->cells.empty())
            continue;
        project(*layer, viewport, m_projected);
        std::swap(*layer, m_projected);
    }
    m_team.run(m_samples.cells.size(), 1 << 16, [this](std::size_t first, std::size_t end, int) {
        fadeTraces(std::span(m_before.cells).subspan(first, end - first), &m_samples.cells[first],
                   &m_traces.cells[first], m_look.afterImages);
    });
}

void FrameRenderer::shade(const Rect &part, bool isTransparent, QRgb *colors) const
{
    const Viewport &view = m_samples.viewport;
    const Rect inside = part.intersected(view.covering(m_rule.grid().rect()));
    if (inside != part)
        std::fill_n(colors, part.width, isTransparent ? 0 : m_look.outsideColor());
    if (inside.isEmpty())
        return;
    const std::size_t index = m_samples.indexOf(inside.topLeft());
    const Samples &traces = m_traces.viewport == view ? m_traces : m_projected;
    QRgb *pixels = colors + (inside.x - part.x);
    std::span<const Cell> cells = std::span(m_samples.cells).subspan(index, inside.width);
    if (m_stateLooks) {
        m_stateLooks->toShades(cells, pixels);
        cells = {pixels, cells.size()};
    }
    shadeRow({m_look.background, isTransparent, m_stateLooks ? Law::maxStates : m_rule.states(),
              m_look.afterImages, m_look.exposure * 256 / Appearance::mostExposure},
             cells, m_traces.cells.empty() ? nullptr : &traces.cells[index],
             m_exposed.cells.empty() ? nullptr : &m_exposed.cells[index], pixels);
}

void FrameRenderer::forEachIcon(const std::function<void(QPoint, const QImage &)> &visit) const
{
    const Rect view = m_stateLooks && m_stateLooks->hasIcons() ? m_camera.viewport().rect() : Rect{};
    for (Point p = view.topLeft(); p.y <= view.bottom(); ++p.y) {
        for (p.x = view.x; p.x <= view.right(); ++p.x) {
            if (const QImage icon = m_stateLooks->iconOf(m_samples.cells[m_samples.indexOf(p)]);
                !icon.isNull())
                visit(m_camera.pixelOfSample(p), icon);
        }
    }
}

void FrameRenderer::paintRow(Coord row, uchar *bits, qsizetype stride, std::vector<QRgb> &scratch) const
{
    const int size = m_camera.zoom().pixels;
    const Rect part = m_camera.visiblePartOfRow(row);
    const QPoint start = m_camera.pixelOfSample(part.topLeft());
    const auto line = [&](int y) { return reinterpret_cast<QRgb *>(bits + y * stride); };
    if (size == 1) {
        shade(part, m_look.isTransparent, line(start.y()));
        return;
    }
    // The row's colours, then one line of its pixels, with room to write past the end.
    constexpr int burst = 4;
    scratch.resize(part.width * (size + 1) + burst);
    QRgb *pixels = &scratch[part.width];
    shade(part, m_look.isTransparent, scratch.data());
    for (Coord i = 0; i < part.width; ++i) {
        const std::array<QRgb, burst> same{scratch[i], scratch[i], scratch[i], scratch[i]};
        for (int x = 0; x < size; x += burst)
            std::ranges::copy(same, pixels + i * size + x);
    }
    const Rect ruled = m_look.hasGridAt(m_camera.zoom()) ? part.intersected(m_rule.grid().rect()) : Rect{};
    const auto gridColor = [&](Coord index) { return m_look.gridColor(m_camera.isStaggered() ? 0 : index); };
    for (Coord x = ruled.x; x <= ruled.right(); ++x)
        pixels[(x - part.x + 1) * size - 1] = gridColor(x);
    for (int y = std::max(start.y(), 0); y < std::min(start.y() + size, m_camera.size().height()); ++y) {
        if (!ruled.isEmpty() && y == start.y() + size - 1)
            std::fill_n(pixels + (ruled.x - part.x) * size, ruled.width * size, gridColor(row));
        std::copy_n(pixels - start.x(), m_camera.size().width(), line(y));
    }
}

void FrameRenderer::paint(QImage &image)
{
    paintCells(image);
    if (m_stateLooks && m_stateLooks->hasIcons()) {
        QPainter painter(&image);
        forEachIcon([&](QPoint pixel, const QImage &icon) { painter.drawImage(pixel, icon); });
    }
}

void FrameRenderer::paintCells(QImage &image)
{
    const QImage::Format withAlpha = isPlain() ? QImage::Format_ARGB32 : QImage::Format_ARGB32_Premultiplied;
    const QImage::Format format = m_look.isTransparent ? withAlpha : QImage::Format_RGB32;
    if (image.size() != m_camera.size() || image.format() != format || !image.isDetached())
        image = QImage(m_camera.size(), format);
    if (image.isNull())
        throw std::bad_alloc();
    const Viewport view = m_camera.viewport();
    uchar *bits = image.bits();
    if (!isPlain()) {
        const Marks all = marks();
        m_team.run(
            view.height, 96 / m_camera.zoom().pixels + 1, [&](std::size_t first, std::size_t end, int) {
                Compositor compositor(all, *m_masks, glow(), m_camera, m_rule, m_look);
                for (std::size_t row = first; row < end; ++row)
                    compositor.paintRow(view.corner.y + static_cast<Coord>(row), bits, image.bytesPerLine());
            });
        return;
    }
    m_team.run(view.height, 32 / m_camera.zoom().pixels + 1, [&](std::size_t first, std::size_t end, int) {
        std::vector<QRgb> scratch;
        for (std::size_t row = first; row < end; ++row)
            paintRow(view.corner.y + static_cast<Coord>(row), bits, image.bytesPerLine(), scratch);
    });
}

QImage FrameRenderer::paint()
{
    QImage image;
    paint(image);
    return image;
}

void FrameRenderer::forEachRow(const std::function<void(QPoint, Point, std::span<const QRgb>)> &visit) const
{
    const Rect rows = m_camera.viewport().rect();
    std::vector<QRgb> colors;
    for (Coord row = rows.y; row <= rows.bottom(); ++row) {
        const Rect part = m_camera.visiblePartOfRow(row);
        colors.resize(part.width);
        shade(part, m_look.isTransparent, colors.data());
        visit(m_camera.pixelOfSample(part.topLeft()), part.topLeft(), colors);
    }
}

} // namespace rainbow
