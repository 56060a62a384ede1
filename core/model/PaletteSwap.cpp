#include "core/model/PaletteSwap.h"

#include "core/model/pattern/PatternEdits.h"

#include <limits>
#include <unordered_map>

namespace rainbow {

namespace {

int squaredDistance(Color a, Color b)
{
    int sum = 0;
    for (const auto channel : {redOf, greenOf, blueOf}) {
        const int difference = static_cast<int>(channel(a)) - static_cast<int>(channel(b));
        sum += difference * difference;
    }
    return sum;
}

class PaletteSwap
{
public:
    PaletteSwap(const Palette &from, const Palette &to) : m_from(from), m_to(to)
    {
        // Quad and Majority count equal colours, so a swatch becomes a swatch.
        for (std::size_t index = 0; index < from.swatches.size(); ++index)
            m_swatches.try_emplace(from.swatches[index].color,
                                   to.along((placeInNew(index * 256) + 128) / 256 * 256));
    }

    Color swap(Color color)
    {
        if (const auto swatch = m_swatches.find(color); swatch != m_swatches.end())
            return swatch->second;
        const std::uint64_t place = placeOf(color);
        const Color other = m_to.along(placeInNew(place));
        // Where the palettes agree, nothing changes.
        return other == m_from.along(place) ? color : other;
    }

private:
    std::uint64_t placeInNew(std::uint64_t place) const
    {
        return place * (m_to.swatches.size() - 1) / std::max<std::size_t>(m_from.swatches.size() - 1, 1);
    }

    /// The nearest along the old palette. It is looked for once for all colours that agree in five bits a
    /// channel.
    std::uint64_t placeOf(Color color)
    {
        const Color coarse = (color & 0xf8f8f8) | 0x040404;
        const auto [known, isNew] = m_places.try_emplace(coarse, 0);
        const std::uint64_t stride = m_from.swatches.size() > 32 ? 256 : 16;
        int least = std::numeric_limits<int>::max();
        for (std::uint64_t place = 0; isNew && place <= (m_from.swatches.size() - 1) * 256; place += stride) {
            if (const int distance = squaredDistance(coarse, m_from.along(place)); distance < least) {
                least = distance;
                known->second = place;
            }
        }
        return known->second;
    }

    const Palette &m_from;
    const Palette &m_to;
    std::unordered_map<Color, Color> m_swatches;
    std::unordered_map<Color, std::uint64_t> m_places;
};

} // namespace

Pattern withPaletteSwapped(const Pattern &cells, const Palette &from, const Palette &to)
{
    PaletteSwap colors(from, to);
    return mapped(cells,
                  [&colors](Cell cell) { return makeCell(colors.swap(colorOf(cell)), stateOf(cell)); });
}

} // namespace rainbow
