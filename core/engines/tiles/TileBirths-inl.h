// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_TILE_BIRTHS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_TILE_BIRTHS_INL_H
#undef RAINBOW_TILE_BIRTHS_INL_H
#else
#define RAINBOW_TILE_BIRTHS_INL_H
#endif

#include "core/engines/tiles/BirthList-inl.h"
#include "core/engines/tiles/ThreeParents-inl.h"
#include "core/engines/tiles/TileKernel.h"

// The births of a batch of tiles are first listed, and then coloured in a straight run whose cache misses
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

template <class ParentAt>
HWY_INLINE Color newbornColor(Inheritance inheritance, int count, ParentAt parentAt)
{
#if HWY_TARGET != HWY_SCALAR
    if (inheritance == Inheritance::Average) {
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

/// Births with three parents, gathered so that they can be blended on vectors.
struct Triples {
    static constexpr std::size_t padding = 16;
    using Column = std::array<Color, blockArea + padding>;

    template <class ParentAt>
    HWY_INLINE void set(std::size_t index, Color *child, ParentAt parentAt)
    {
        const std::array parents{*parentAt(0), *parentAt(1), *parentAt(2)};
        children[index] = child;
        first[index] = parents[0];
        second[index] = parents[1];
        third[index] = parents[2];
    }

    /// Leaves the children's colours in `first`.
    HWY_INLINE void blend(Inheritance inheritance, std::size_t count)
    {
        for (Column *column : {&first, &second, &third})
            std::fill_n(&(*column)[count], padding, black);
        ThreeParents::blend(inheritance, count, first.data(), second.data(), third.data());
    }

    alignas(64) Column first;
    alignas(64) Column second;
    alignas(64) Column third;
    std::array<Color *, blockArea> children;
};

/// Where the neighbours of a cell on one edge or corner of a tile lie, by their bits in a Neighborhood.
struct Border {
    std::array<std::uint8_t, 9> owners{};  ///< Indices into Tile::around.
    std::array<std::int16_t, 9> offsets{}; ///< From the cell's own place, in the owner's colours.
    Directions seenFrom = 0;
};

inline constexpr auto borderTable = [] {
    constexpr std::array<int, 3> places{0, 1, blockSide - 1};
    std::array<Border, 9> table{};
    for (int side = 0; side < 9; ++side) {
        const int x = places[side % 3];
        const int y = places[side / 3];
        for (int bit = 0; bit < 9; ++bit) {
            const int column = x + static_cast<int>(offsetOfBit(bit).x);
            const int row = y + static_cast<int>(offsetOfBit(bit).y);
            table[side].owners[bit] = 4 + (row >> blockShift) * 3 + (column >> blockShift);
            table[side].offsets[bit] = static_cast<std::int16_t>(((row & (blockSide - 1)) - y) * blockSide +
                                                                 (column & (blockSide - 1)) - x);
            table[side].seenFrom |= 1U << table[side].owners[bit];
        }
    }
    return table;
}();

HWY_INLINE const Border &borderAt(int x, int y)
{
    const auto sideOf = [](int at) { return 1 + ((at - 1) >> blockShift) + ((at + 1) >> blockShift); };
    return borderTable[sideOf(y) * 3 + sideOf(x)];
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
    HWY_INLINE void add(std::size_t number, Tile &tile, int phase, const Rows &next)
    {
        constexpr Row ends = Row{1} | Row{1} << 63;
        alignas(64) static constexpr Rows interior = [] {
            Rows rows{};
            std::fill(rows.begin() + 1, rows.end() - 1, ~ends);
            return rows;
        }();
        m_colors[number] = tile.colors().data();
        m_rows[number] = tile.live[phase].data();
        alignas(64) Rows births;
        for (int y = 0; y < blockSide; ++y)
            births[y] = next[y] & ~tile.live[phase][y];

        const std::size_t first = number * blockArea;
        m_border.addLine(first, 1, births.front());
        m_border.addLine(first + blockArea - blockSide, 1, births.back());
        m_border.addLine(first, blockSide, wordsWith(births.data(), Row{1}) & ~ends);
        m_border.addLine(first + blockSide - 1, blockSide, wordsWith(births.data(), Row{1} << 63) & ~ends);
        for (int y = 0; y < blockSide; ++y)
            births[y] &= interior[y];
        m_inner.addSquare(first, births);
        m_innerEnds[number] = m_inner.size();
    }

    /// Colours and forgets them, and adds to `changes` the tiles that can see a colour that differs.
    HWY_INLINE void color(const TileStep &step, std::span<Tile *const> batch, Directions *changes)
    {
        findBorderParents(step, batch.data());
        if (m_inner.size() > 0)
            m_inner.pad();
        for (std::size_t i = 0; i < std::min(InnerList::lookahead, m_inner.size()); ++i)
            prefetchAround(m_inner[i]);
        for (std::size_t number = 0; number < batch.size(); ++number) {
            const Color differences = step.inheritance == Inheritance::Average
                                          ? colorInner<true>(step, number)
                                          : colorInner<false>(step, number);
            changes[number] |= differences ? selfDirection : 0;
        }
        colorBorder(step, changes);
        m_inner.clear();
        m_border.clear();
    }

private:
    using InnerList = BirthList<blockArea>;
    using BorderList = BirthList<4 * std::size_t{blockSide}>;

    /// The colours of a large world do not fit the nearer caches, so they are asked for early.
    HWY_INLINE void prefetchAround(std::size_t birth) const
    {
        const Color *color = m_colors[birth / blockArea] + birth % blockArea;
        __builtin_prefetch(color - blockSide);
        __builtin_prefetch(color);
        __builtin_prefetch(color + blockSide);
    }

    /// For one tile. Gives the bits in which any colour differs from the one that it replaces.
    /// An average costs less to work out on the spot than to gather.
    template <bool Averages>
    HWY_NOINLINE Color colorInner(const TileStep &step, std::size_t number)
    {
        const std::size_t neighbors = step.neighbors;
        const Inheritance inheritance = Averages ? Inheritance::Average : step.inheritance;
        const Row *rows = m_rows[number];
        Color *colors = m_colors[number];
        Color differences = 0;
        std::size_t count = 0;
        for (std::size_t i = number ? m_innerEnds[number - 1] : 0, end = m_innerEnds[number]; i < end; ++i) {
            prefetchAround(m_inner[i + InnerList::lookahead]);
            const std::size_t place = m_inner[i] % blockArea;
            const Row *row = rows + place / blockSide;
            const std::size_t left = (place - 1) % blockSide;
            const auto cells =
                ((row[-1] >> left) & 7) + ((row[0] >> left) & 7) * 8 + ((row[1] >> left) & 7) * 64;
            const Parents &parents = parentTable[cells & neighbors];
            Color *own = colors + place;
            const auto parentAt = [&](int parent) { return own + parents.offsets[parent]; };
            if (!Averages && HWY_LIKELY(parents.count == 3)) {
                m_triples.set(count++, own, parentAt);
            } else {
                const Color color = newbornColor(inheritance, parents.count, parentAt);
                differences |= std::exchange(*own, color) ^ color;
            }
        }
        if (count > 0)
            m_triples.blend(inheritance, count);
        for (std::size_t i = 0; i < count; ++i)
            differences |= std::exchange(*m_triples.children[i], m_triples.first[i]) ^ m_triples.first[i];
        return differences;
    }

    HWY_INLINE void findBorderParents(const TileStep &step, Tile *const *batch)
    {
        const Color **parent = m_borderParents.data();
        for (std::size_t i = 0, count = m_border.size(); i < count; ++i) {
            const std::size_t number = m_border[i] / blockArea;
            const int place = static_cast<int>(m_border[i] % blockArea);
            const Tile &tile = *batch[number];
            const int x = place % blockSide;
            const int y = place / blockSide;
            const Border &border = borderAt(x, y);
            Neighborhood cells = neighborhoodAt(tile, step.phase, x, y) & step.neighbors;
            m_borderFacts[i] = {static_cast<int>(hwy::PopCount(cells)), border.seenFrom};
            for (; cells; cells &= cells - 1) {
                const std::size_t bit = hwy::Num0BitsBelowLS1Bit_Nonzero32(cells);
                *parent = &tile.around[border.owners[bit]]->colors()[place + border.offsets[bit]];
                __builtin_prefetch(*parent++);
            }
            __builtin_prefetch(m_colors[number] + place);
        }
    }

    HWY_INLINE void colorBorder(const TileStep &step, Directions *changes)
    {
        const Color *const *parents = m_borderParents.data();
        const auto parentAt = [&](int parent) { return parents[parent]; };
        std::size_t count = 0;
        for (std::size_t i = 0; i < m_border.size(); parents += m_borderFacts[i++].parentCount) {
            if (m_borderFacts[i].parentCount == 3)
                m_triples.set(count++, nullptr, parentAt);
        }
        m_triples.blend(step.inheritance, count);
        parents = m_borderParents.data();
        const Color *blended = m_triples.first.data();
        for (std::size_t i = 0; i < m_border.size(); parents += m_borderFacts[i++].parentCount) {
            const std::size_t number = m_border[i] / blockArea;
            const BorderFacts facts = m_borderFacts[i];
            const Color color = facts.parentCount == 3
                                    ? *blended++
                                    : newbornColor(step.inheritance, facts.parentCount, parentAt);
            const bool differs = std::exchange(m_colors[number][m_border[i] % blockArea], color) != color;
            changes[number] |= Directions{differs} * facts.seenFrom;
        }
    }

    struct BorderFacts {
        int parentCount;
        Directions seenFrom;
    };

    InnerList m_inner;
    BorderList m_border; ///< Their parents may lie in other tiles.
    std::array<BorderFacts, BorderList::capacity> m_borderFacts;
    std::array<const Color *, 8 * BorderList::capacity> m_borderParents; ///< One birth's after another's.
    std::array<Color *, tilesPerBatch> m_colors;
    std::array<std::size_t, tilesPerBatch> m_innerEnds;
    Triples m_triples;
    std::array<const Row *, tilesPerBatch> m_rows;
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
