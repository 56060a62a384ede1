#include "core/model/Painting.h"

#include "core/model/PointHash.h"
#include "core/model/pattern/Clusters.h"
#include "core/model/pattern/PatternEdits.h"

#include <limits>

namespace rainbow {
namespace {

/// A Voronoi diagram of one jittered site in each square, with its borders bent by smooth noise. All in
/// integers, so that a seed gives the same patches everywhere.
class Patches
{
public:
    Patches(const Palette &palette, std::uint64_t seed) : m_palette(palette), m_seed(seed) {}

    Color colorAt(Point position)
    {
        const Point p = position + bend(position);
        const Point square{floorDiv(p.x, spacing), floorDiv(p.y, spacing)};
        if (square != m_square)
            placeSites(square);
        Color color = white;
        Coord nearest = std::numeric_limits<Coord>::max();
        for (const PlacedCell &site : m_sites) {
            const Point d = site.position - p;
            const Coord distance = d.x * d.x + d.y * d.y;
            color = distance < nearest ? site.cell : color;
            nearest = std::min(nearest, distance);
        }
        return color;
    }

private:
    static constexpr Coord spacing = 36;
    static constexpr Coord wavelength = 16;

    void placeSites(Point square)
    {
        m_square = square;
        for (int i = 0; i < 9; ++i) {
            const Point home = square + Point{i % 3 - 1, i / 3 - 1};
            const std::uint64_t hash = cellHash(m_seed, Stream::Patch, home);
            m_sites[i] = {{home.x * spacing + static_cast<Coord>((hash & 0xffff) % spacing),
                           home.y * spacing + static_cast<Coord>((hash >> 16 & 0xffff) % spacing)},
                          m_palette.pick(hash)};
        }
    }

    Point bend(Point p)
    {
        const Point square{floorDiv(p.x, wavelength), floorDiv(p.y, wavelength)};
        if (square != m_bendSquare) {
            m_bendSquare = square;
            for (int i = 0; i < 4; ++i)
                m_bends[i] = cellHash(m_seed, Stream::Warp, square + Point{i & 1, i >> 1});
        }
        const Point within{floorMod(p.x, wavelength), floorMod(p.y, wavelength)};
        Point sum;
        for (int i = 0; i < 4; ++i) {
            const Coord weight =
                (i & 1 ? within.x : wavelength - within.x) * (i >> 1 ? within.y : wavelength - within.y);
            sum = sum + Point{weight * static_cast<Coord>(m_bends[i] & 15),
                              weight * static_cast<Coord>(m_bends[i] >> 4 & 15)};
        }
        return {sum.x / (wavelength * wavelength), sum.y / (wavelength * wavelength)};
    }

    const Palette &m_palette;
    std::uint64_t m_seed;
    std::optional<Point> m_square;
    std::array<PlacedCell, 9> m_sites{};
    std::optional<Point> m_bendSquare;
    std::array<std::uint64_t, 4> m_bends{};
};

template <class ColorAt>
Pattern paintedBy(const Pattern &pattern, ColorAt colorAt)
{
    return pattern.repainted(
        [&](Point position, Cell cell) { return makeCell(colorAt(position), stateOf(cell)); });
}

Pattern paintedAcross(const Pattern &pattern, const Palette &palette)
{
    std::vector<Color> stops;
    for (const Swatch swatch : palette.swatches)
        stops.insert(stops.end(), swatch.weight, swatch.color);
    const Rect box = pattern.bounds();
    const bool isWide = box.width >= box.height;
    const Coord length = std::max<Coord>(std::max(box.width, box.height) - 1, 1);
    return paintedBy(pattern, [&](Point p) {
        const auto along = static_cast<std::size_t>(Wide{isWide ? p.x - box.x : p.y - box.y} * 256 *
                                                    (stops.size() - 1) / length);
        return blend(stops[along / 256], stops[std::min(along / 256 + 1, stops.size() - 1)], along % 256);
    });
}

Pattern paintedByObject(const Pattern &pattern, const Palette &palette, std::uint64_t seed)
{
    const Clusters clusters(pattern, 1);
    std::size_t run = 0;
    return paintedBy(pattern, [&](Point p) {
        while (!clusters.runs()[run].contains(p))
            ++run;
        return scatterColor(palette, seed, clusters.runs()[clusters.firstRunOf(run)].topLeft());
    });
}

} // namespace

Color scatterColor(const Palette &palette, std::uint64_t seed, Point position)
{
    return palette.pick(cellHash(seed, Stream::Color, position));
}

Pattern painted(const Pattern &pattern, Painting painting, const Palette &palette, std::uint64_t seed)
{
    if (painting == Painting::Single || palette.swatches.size() < 2)
        return recolored(pattern, palette.pick(0));
    if (painting == Painting::Scatter)
        return paintedBy(pattern, [&](Point p) { return scatterColor(palette, seed, p); });
    if (painting == Painting::Patches) {
        Patches patches(palette, seed);
        // A small pattern would lie inside one patch, so it is painted as if it were larger.
        const Rect box = pattern.bounds();
        const Coord scale = 72 / std::max({box.width, box.height, Coord{1}});
        return paintedBy(pattern, [&](Point p) {
            return patches.colorAt(scale < 2 ? p : Point{(p.x - box.x) * scale, (p.y - box.y) * scale});
        });
    }
    return painting == Painting::Gradient ? paintedAcross(pattern, palette)
                                          : paintedByObject(pattern, palette, seed);
}

} // namespace rainbow
