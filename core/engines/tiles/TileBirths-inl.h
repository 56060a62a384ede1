// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_TILE_BIRTHS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_TILE_BIRTHS_INL_H
#undef RAINBOW_TILE_BIRTHS_INL_H
#else
#define RAINBOW_TILE_BIRTHS_INL_H
#endif

#include "core/engines/bitwise/BitSquare-inl.h"
#include "core/engines/tiles/TileKernel.h"

// Births fall at random, so a loop that branches on them spends its time on wrong guesses. They are first
// listed with hardly a branch, and then coloured in a straight run whose cache misses overlap.

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

/// For each Neighborhood, where its live cells lie in a tile's colours, from the centre.
struct Parents {
    std::int8_t count = 0;
    std::array<std::int8_t, 15> offsets{};
};

inline constexpr auto parentTable = [] {
    std::array<Parents, neighborhoodCount> table{};
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        for (int place = 0; place < 9; ++place) {
            if ((cells >> place) & 1)
                table[cells].offsets[table[cells].count++] =
                    static_cast<std::int8_t>(offsetOfBit(place).y * blockSide + offsetOfBit(place).x);
        }
    }
    return table;
}();

template <bool Averages, class ParentAt>
HWY_INLINE Color newbornColor(Inheritance inheritance, int count, ParentAt parentAt)
{
#if HWY_TARGET != HWY_SCALAR
    if constexpr (Averages) {
        const hn::FixedTag<std::uint8_t, 4> bytes;
        const hn::FixedTag<std::uint16_t, 4> sums;
        const auto channels = [&](int i) HWY_ATTR {
            return hn::PromoteTo(sums, hn::LoadU(bytes, reinterpret_cast<const std::uint8_t *>(parentAt(i))));
        };
        // Multiplying by 65536 / count, rounded up, divides exactly for sums this small.
        const auto divided = [&](auto sum, std::uint16_t factor) HWY_ATTR {
            const auto packed = hn::DemoteTo(
                bytes, hn::BitCast(hn::FixedTag<std::int16_t, 4>(), hn::MulHigh(sum, hn::Set(sums, factor))));
            return hn::GetLane(hn::BitCast(hn::FixedTag<Color, 1>(), packed));
        };
        if (HWY_LIKELY(count == 3))
            return divided(hn::Add(hn::Add(channels(0), channels(1)), channels(2)), 21846);
        if (count == 1)
            return *parentAt(0);
        static constexpr std::array<std::uint16_t, 9> factors{0,     0,     32768, 21846, 16384,
                                                              13108, 10923, 9363,  8192};
        auto sum = channels(0);
        for (int i = 1; i < count; ++i)
            sum = hn::Add(sum, channels(i));
        return divided(sum, factors[count]);
    }
#endif
    std::array<Color, 8> parents;
    for (int i = 0; i < count; ++i)
        parents[i] = *parentAt(i);
    return inherit(inheritance, {parents.data(), static_cast<std::size_t>(count)});
}

/// Positions as y × 64 + x.
class BirthList
{
public:
    HWY_INLINE void addRow(int y, Row births)
    {
        // Writing a few too many, and then counting, is quicker than asking how many there are.
        std::uint16_t *out = &m_places[m_count];
        m_count += static_cast<int>(hwy::PopCount(births));
        do {
            for (int i = 0; i < 4; ++i, births &= births - 1)
                *out++ = static_cast<std::uint16_t>(
                    y * blockSide + hwy::Num0BitsBelowLS1Bit_Nonzero64(births | Row{1} << 63));
        } while (births);
    }
    HWY_INLINE std::span<const std::uint16_t> places() const
    {
        return {m_places.data(), static_cast<std::size_t>(m_count)};
    }

private:
    std::array<std::uint16_t, blockArea + 4> m_places;
    int m_count = 0;
};

/// The rows of `births` that have a bit among `columns`.
HWY_INLINE std::uint64_t rowsWith(const Rows &births, Row columns)
{
    const BitSquare<Row>::Tag tag;
    std::uint64_t rows = 0;
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(
            tag, hn::Not(hn::Eq(hn::And(hn::Load(tag, &births[y]), hn::Set(tag, columns)), hn::Zero(tag))),
            bits.data());
        rows |= std::uint64_t{bits[0]} << y;
    }
    return rows;
}

/// The colours of a large world do not fit the nearer caches, so they are asked for this many births early.
inline constexpr std::size_t birthLookahead = 16;

HWY_INLINE void prefetchAround(const Color *color)
{
    __builtin_prefetch(color - blockSide);
    __builtin_prefetch(color);
    __builtin_prefetch(color + blockSide);
}

template <bool Averages>
HWY_INLINE Directions colorInnerBirths(Tile &tile, const TileStep &step, const BirthList &births)
{
    Color *colors = tile.colors->data();
    const Row *rows = tile.live[step.phase].data();
    const Neighborhood neighbors = step.neighbors;
    const Inheritance inheritance = step.inheritance;
    Color differences = 0;
    const std::span<const std::uint16_t> places = births.places();
    for (std::size_t birth = 0; birth < places.size(); ++birth) {
        prefetchAround(colors + places[std::min(birth + birthLookahead, places.size() - 1)]);
        const unsigned place = places[birth];
        const Row *row = rows + place / blockSide;
        const unsigned left = (place - 1) % blockSide;
        const auto cells = ((row[-1] >> left) & 7) + ((row[0] >> left) & 7) * 8 + ((row[1] >> left) & 7) * 64;
        const Parents &parents = parentTable[cells & neighbors];
        Color *own = colors + place;
        const Color color = newbornColor<Averages>(inheritance, parents.count,
                                                   [&](int i) { return own + parents.offsets[i]; });
        differences |= std::exchange(*own, color) ^ color;
    }
    return differences ? selfDirection : 0;
}

/// (x, y) may lie just outside the tile.
HWY_INLINE const Color *colorNear(const Tile &tile, int x, int y)
{
    const Tile &owner = *tile.around[4 + (y >> blockShift) * 3 + (x >> blockShift)];
    return &(*owner.colors)[(y & (blockSide - 1)) * blockSide + (x & (blockSide - 1))];
}

/// For any cell of the tile, even on its border.
HWY_INLINE Neighborhood neighborhoodAt(const Tile &tile, int phase, int x, int y)
{
    const int left = (x - 1) & (blockSide - 1);
    const auto three = [&](int row) {
        const auto wordAt = [&](int column) {
            return tile.around[4 + (row >> blockShift) * 3 + (column >> blockShift)]
                ->live[phase][row & (blockSide - 1)];
        };
        return (wordAt(x - 1) >> left | wordAt(x + 1) << 1 << (blockSide - 1 - left)) & 7;
    };
    return static_cast<Neighborhood>(three(y - 1) | three(y) << 3 | three(y + 1) << 6);
}

template <bool Averages>
HWY_INLINE Directions colorBorderBirths(Tile &tile, const TileStep &step, const BirthList &births)
{
    const auto facing = [](int at) { return 2U | (at == 0 ? 1U : 0U) | (at == blockSide - 1 ? 4U : 0U); };
    Directions changes = 0;
    for (const int place : births.places()) {
        const int x = place % blockSide;
        const int y = place / blockSide;
        const Parents &parents = parentTable[neighborhoodAt(tile, step.phase, x, y) & step.neighbors];
        const Color color = newbornColor<Averages>(step.inheritance, parents.count, [&](int i) {
            const int dy = (parents.offsets[i] + 1) >> blockShift;
            return colorNear(tile, x + parents.offsets[i] - dy * blockSide, y + dy);
        });
        const Directions seenFrom = facing(x) * (8U | (y == 0 ? 1U : 0U) | (y == blockSide - 1 ? 64U : 0U));
        changes |= std::exchange((*tile.colors)[place], color) != color ? seenFrom : 0;
    }
    return changes;
}

/// Colours the cells of `next` that are newborn, and tells which tiles can see a colour that differs.
HWY_INLINE Directions colorBirths(Tile &tile, const TileStep &step, const Rows &next)
{
    constexpr Row sides = Row{1} | Row{1} << 63;
    alignas(64) Rows births;
    for (int y = 0; y < blockSide; ++y)
        births[y] = next[y] & ~tile.live[step.phase][y];
    BirthList inner;
    BirthList border;
    for (auto rows = rowsWith(births, ~sides) & ~sides; rows; rows &= rows - 1)
        inner.addRow(std::countr_zero(rows), births[std::countr_zero(rows)] & ~sides);
    for (const int place : inner.places().first(std::min(birthLookahead, inner.places().size())))
        prefetchAround(tile.colors->data() + place);
    for (auto rows = rowsWith(births, sides) & ~sides; rows; rows &= rows - 1)
        border.addRow(std::countr_zero(rows), births[std::countr_zero(rows)] & sides);
    border.addRow(0, births.front());
    border.addRow(blockSide - 1, births.back());
    for (const int place : border.places()) {
        for (int dy = -1; dy <= 1; ++dy) {
            __builtin_prefetch(colorNear(tile, place % blockSide - 1, place / blockSide + dy));
            __builtin_prefetch(colorNear(tile, place % blockSide + 1, place / blockSide + dy));
        }
    }
    if (inner.places().empty() && border.places().empty())
        return 0;
    if (step.inheritance == Inheritance::Average)
        return colorInnerBirths<true>(tile, step, inner) | colorBorderBirths<true>(tile, step, border);
    return colorInnerBirths<false>(tile, step, inner) | colorBorderBirths<false>(tile, step, border);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
