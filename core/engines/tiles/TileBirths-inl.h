// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_TILE_BIRTHS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_TILE_BIRTHS_INL_H
#undef RAINBOW_TILE_BIRTHS_INL_H
#else
#define RAINBOW_TILE_BIRTHS_INL_H
#endif

#include "core/engines/bitwise/BitSquare-inl.h"
#include "core/engines/tiles/TileKernel.h"

// Births fall at random, so a loop that branches on them spends its time on wrong guesses. Those of a batch
// of tiles are first listed with hardly a branch, and then coloured in a straight run whose cache misses
// overlap.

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

inline constexpr std::size_t tilesPerBatch = 16;
/// The colours of a large world do not fit the nearer caches, so they are asked for this many births early.
inline constexpr std::size_t birthLookahead = 48;

/// Each birth is (tile in the batch × 64 + y) × 64 + x.
class BirthList
{
public:
    using Birth = std::uint32_t;

    /// Adds the `columns` of each of `rows`.
    HWY_INLINE void add(std::size_t tile, const Rows &births, std::uint64_t rows, Row columns)
    {
        Birth *end = m_births.data() + m_count;
        for (; rows; rows &= rows - 1) {
            const std::size_t y = hwy::Num0BitsBelowLS1Bit_Nonzero64(rows);
            const std::size_t first = (tile * blockSide + y) * blockSide;
            Row cells = births[y] & columns;
            // Writing a few too many, and then counting, is quicker than asking how many there are.
            Birth *out = end;
            end += hwy::PopCount(cells);
            do {
                for (int i = 0; i < 4; ++i, cells &= cells - 1)
                    *out++ =
                        static_cast<Birth>(first + hwy::Num0BitsBelowLS1Bit_Nonzero64(cells | Row{1} << 63));
            } while (cells);
        }
        m_count = end - m_births.data();
    }
    /// Repeats the last birth past the end, so that looking ahead needs no test.
    HWY_INLINE void pad() { std::fill_n(&m_births[m_count], birthLookahead, m_births[m_count - 1]); }
    HWY_INLINE void clear() { m_count = 0; }

    HWY_INLINE std::size_t size() const { return m_count; }
    HWY_INLINE bool hasRoomForTile() const { return m_count <= blockArea; }
    HWY_INLINE Birth operator[](std::size_t index) const { return m_births[index]; }

private:
    std::array<Birth, 2 * blockArea + birthLookahead> m_births;
    std::size_t m_count = 0;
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

/// The births of a batch of tiles.
class Births
{
public:
    HWY_INLINE bool hasRoomForTile() const { return m_inner.hasRoomForTile() && m_border.hasRoomForTile(); }

    /// Lists the cells of `next` that are newborn. `number` is the tile's place in the batch.
    HWY_INLINE void add(std::size_t number, const Tile &tile, int phase, const Rows &next)
    {
        constexpr Row ends = Row{1} | Row{1} << 63;
        alignas(64) Rows births;
        for (int y = 0; y < blockSide; ++y)
            births[y] = next[y] & ~tile.live[phase][y];
        m_colors[number] = tile.colors->data();
        m_rows[number] = tile.live[phase].data();
        m_inner.add(number, births, rowsWith(births, ~ends) & ~ends, ~ends);

        const std::size_t first = m_border.size();
        m_border.add(number, births, rowsWith(births, ends) & ~ends, ends);
        m_border.add(number, births, ends, ~Row{0});
        for (std::size_t i = first; i < m_border.size(); ++i) {
            const auto [x, y] = placeOf(m_border[i]);
            for (int dy = -1; dy <= 1; ++dy) {
                __builtin_prefetch(colorNear(tile, x - 1, y + dy));
                __builtin_prefetch(colorNear(tile, x + 1, y + dy));
            }
        }
    }

    /// Colours and forgets them, and adds to `changes` the tiles that can see a colour that differs.
    HWY_INLINE void color(const TileStep &step, Tile *const *batch, Directions *changes)
    {
        if (step.inheritance == Inheritance::Average) {
            colorInner<true>(step, changes);
            colorBorder<true>(step, batch, changes);
        } else {
            colorInner<false>(step, changes);
            colorBorder<false>(step, batch, changes);
        }
        m_inner.clear();
        m_border.clear();
    }

private:
    static HWY_INLINE std::pair<int, int> placeOf(BirthList::Birth birth)
    {
        return {birth % blockSide, birth / blockSide % blockSide};
    }

    HWY_INLINE void prefetchAround(BirthList::Birth birth) const
    {
        const Color *color = m_colors[birth / blockArea] + birth % blockArea;
        __builtin_prefetch(color - blockSide);
        __builtin_prefetch(color);
        __builtin_prefetch(color + blockSide);
    }

    template <bool Averages>
    HWY_INLINE void colorInner(const TileStep &step, Directions *changes)
    {
        const std::size_t count = m_inner.size();
        if (count == 0)
            return;
        m_inner.pad();
        for (std::size_t i = 0; i < std::min(birthLookahead, count); ++i)
            prefetchAround(m_inner[i]);
        const Neighborhood neighbors = step.neighbors;
        const Inheritance inheritance = step.inheritance;
        std::array<Color, tilesPerBatch> differences{};
        for (std::size_t i = 0; i < count; ++i) {
            prefetchAround(m_inner[i + birthLookahead]);
            const std::size_t number = m_inner[i] / blockArea;
            const std::size_t place = m_inner[i] % blockArea;
            const Row *row = m_rows[number] + place / blockSide;
            const std::size_t left = (place - 1) % blockSide;
            const auto cells =
                ((row[-1] >> left) & 7) + ((row[0] >> left) & 7) * 8 + ((row[1] >> left) & 7) * 64;
            const Parents &parents = parentTable[cells & neighbors];
            Color *own = m_colors[number] + place;
            const Color color = newbornColor<Averages>(
                inheritance, parents.count, [&](int parent) { return own + parents.offsets[parent]; });
            differences[number] |= std::exchange(*own, color) ^ color;
        }
        for (std::size_t number = 0; number < tilesPerBatch; ++number)
            changes[number] |= differences[number] ? selfDirection : 0;
    }

    template <bool Averages>
    HWY_INLINE void colorBorder(const TileStep &step, Tile *const *batch, Directions *changes) const
    {
        const auto facing = [](int at) { return 2U | (at == 0 ? 1U : 0U) | (at == blockSide - 1 ? 4U : 0U); };
        for (std::size_t i = 0; i < m_border.size(); ++i) {
            const std::size_t number = m_border[i] / blockArea;
            Tile &tile = *batch[number];
            const int x = placeOf(m_border[i]).first;
            const int y = placeOf(m_border[i]).second;
            const Parents &parents = parentTable[neighborhoodAt(tile, step.phase, x, y) & step.neighbors];
            const Color color = newbornColor<Averages>(step.inheritance, parents.count, [&](int parent) {
                const int dy = (parents.offsets[parent] + 1) >> blockShift;
                return colorNear(tile, x + parents.offsets[parent] - dy * blockSide, y + dy);
            });
            const Directions seenFrom =
                facing(x) * (8U | (y == 0 ? 1U : 0U) | (y == blockSide - 1 ? 64U : 0U));
            changes[number] |=
                std::exchange((*tile.colors)[y * blockSide + x], color) != color ? seenFrom : 0;
        }
    }

    BirthList m_inner;
    BirthList m_border; ///< Their parents may lie in other tiles.
    std::array<Color *, tilesPerBatch> m_colors;
    std::array<const Row *, tilesPerBatch> m_rows;
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
