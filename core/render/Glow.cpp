#include "core/render/Glow.h"

#include "core/render/Blending.h"

#include <QtEndian>
#include <cmath>
#include <numeric>

namespace rainbow {
namespace {

constexpr int channels = 4;
/// In nodes. The lattice also reaches this far around the picture, and one more.
constexpr int blurRadius = 6;
constexpr int leastSpacing = 6;

int samplesPerNode(const Camera &camera)
{
    return (leastSpacing + camera.zoom().pixels - 1) / camera.zoom().pixels;
}

/// A narrow bell on a wide one: a bright rim, and a long soft tail.
std::array<float, 2 * blurRadius + 1> blurTaps(int samplesPerNode)
{
    const float width = samplesPerNode == 1 ? 1.2F : 0.75F;
    std::array<float, 2 * blurRadius + 1> taps{};
    for (int i = -blurRadius; i <= blurRadius; ++i) {
        const float distance = static_cast<float>(i) / width;
        taps[i + blurRadius] = std::exp(-distance * distance / 2) + 0.6F * std::exp(-distance * distance / 9);
    }
    const float total = std::accumulate(taps.begin(), taps.end(), 0.0F);
    for (float &tap : taps)
        tap /= total;
    return taps;
}

/// A little light is lifted, and much light levels off, so that a lone cell glows and a crowd keeps its gaps.
void expose(std::span<const float> light, float strength, QRgb *nodes)
{
    constexpr float halfWay = 30;
    for (std::size_t i = 0; i < light.size() / channels; ++i) {
        const float *node = &light[channels * i];
        const float gain = strength * 255 / (node[3] + halfWay);
        const auto byte = [&](int channel) { return static_cast<QRgb>(qRound(node[channel] * gain)); };
        nodes[i] = byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24;
    }
}

} // namespace

int Glow::reach(const Camera &camera)
{
    return (blurRadius + 3) * samplesPerNode(camera) * (camera.isStaggered() ? 2 : 1);
}

void Glow::gather(const Inks &inks, const Camera &camera, const Look &look, ThreadTeam &team)
{
    const int side = samplesPerNode(camera);
    m_spacing = side * camera.zoom().pixels;
    // Staggered rows come back into line only every second row.
    const Point first = camera.sampleAt({0, 0});
    const QPoint anchor = camera.pixelOfSample(
        {first.x - floorMod<Coord>(first.x, side), first.y - floorMod<Coord>(first.y, 2 * side)});
    m_corner = {floorMod(anchor.x(), m_spacing) - 2 * m_spacing,
                floorMod(anchor.y(), m_spacing) - 2 * m_spacing};
    m_columns = camera.size().width() / m_spacing + 4;
    m_rows = camera.size().height() / m_spacing + 4;

    const auto taps = blurTaps(side);
    const std::size_t stride = channels * static_cast<std::size_t>(m_columns);
    m_across.resize(stride * (m_rows + 2 * blurRadius));
    team.run(m_rows + 2 * blurRadius, 8, [&](std::size_t firstRow, std::size_t end, int) {
        std::vector<std::uint16_t> sums;
        std::vector<float> line;
        for (std::size_t row = firstRow; row < end; ++row) {
            collectRow(static_cast<int>(row) - blurRadius, inks, camera, sums, line);
            convolve({&m_across[row * stride], stride}, line.data(), channels, taps);
        }
    });

    const float strength = 0.72F * static_cast<float>(look.glow) / Appearance::mostGlow;
    m_nodes.resize(static_cast<std::size_t>(m_columns) * m_rows);
    team.run(m_rows, 8, [&](std::size_t firstRow, std::size_t end, int) {
        std::vector<float> light(stride);
        for (std::size_t row = firstRow; row < end; ++row) {
            convolve(light, &m_across[row * stride], stride, taps);
            expose(light, strength, &m_nodes[row * m_columns]);
        }
    });
}

/// The mean ink of each node's square, from `blurRadius` nodes left of the lattice.
void Glow::collectRow(int row, const Inks &inks, const Camera &camera, std::vector<std::uint16_t> &sums,
                      std::vector<float> &line) const
{
    const int side = samplesPerNode(camera);
    const int size = camera.zoom().pixels;
    const int columns = m_columns + 2 * blurRadius;
    sums.assign(static_cast<std::size_t>(channels) * columns * side, 0);
    for (int within = 0; within < side; ++within) {
        const Point start = camera.sampleAt(
            m_corner + QPoint(-blurRadius * m_spacing + size / 2, row * m_spacing + within * size));
        const Rect part = Rect{start.x, start.y, Coord{columns} * side, 1}.intersected(inks.rect());
        if (!part.isEmpty())
            addChannels({inks.from(part.topLeft()), static_cast<std::size_t>(part.width)},
                        &sums[channels * (part.x - start.x)]);
    }
    line.resize(static_cast<std::size_t>(channels) * columns);
    const float share = 1.0F / static_cast<float>(side * side);
    for (int column = 0; column < columns; ++column) {
        // Four sums of 16 bits at once.
        std::uint64_t total = 0;
        for (int within = 0; within < side; ++within)
            total += qFromUnaligned<std::uint64_t>(&sums[channels * (column * side + within)]);
        for (int channel = 0; channel < channels; ++channel)
            line[channels * column + channel] =
                share * static_cast<float>(static_cast<std::uint16_t>(total >> (16 * channel)));
    }
}

QImage Glow::image() const
{
    return QImage(reinterpret_cast<const uchar *>(m_nodes.data()), m_columns, m_rows,
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

std::pair<int, unsigned> Glow::nodeAt(int pixel) const
{
    // A node lies in the middle of its square.
    const int past = pixel - m_spacing / 2;
    return {past / m_spacing, (past % m_spacing * 256 + (m_spacing % 2 ? 0 : 128)) / m_spacing};
}

Glow::Reader::Reader(const Glow &glow, int width, QRgb ground)
    : m_glow(glow), m_ground(ground), m_amounts(width), m_upper(width), m_lower(width)
{
    for (int x = 0; x < std::min(width, glow.m_spacing); ++x)
        m_amounts[x] = glow.nodeAt(x - glow.m_corner.x()).second;
    for (int x = glow.m_spacing; x < width; ++x)
        m_amounts[x] = m_amounts[x - glow.m_spacing];
}

void Glow::Reader::stretch(int row, std::vector<QRgb> &line)
{
    const int spacing = m_glow.m_spacing;
    m_nodes.assign(m_glow.m_columns, m_ground);
    coverRow(m_nodes, &m_glow.m_nodes[static_cast<std::size_t>(row) * m_glow.m_columns], nullptr);
    repeatEach(m_nodes, spacing, m_steps);
    const QRgb *left = &m_steps[-m_glow.m_corner.x() - spacing / 2];
    mixRowsBy(line, left, left + spacing, m_amounts.data());
}

void Glow::Reader::read(int y, std::span<QRgb> line)
{
    const auto [row, amount] = m_glow.nodeAt(y - m_glow.m_corner.y());
    if (row != m_row) {
        if (row == m_row + 1)
            m_upper.swap(m_lower);
        else
            stretch(row, m_upper);
        stretch(row + 1, m_lower);
        m_row = row;
    }
    mixRows(line, m_upper.data(), m_lower.data(), amount);
}

} // namespace rainbow
