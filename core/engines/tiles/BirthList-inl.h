// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_BIRTH_LIST_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_BIRTH_LIST_INL_H
#undef RAINBOW_BIRTH_LIST_INL_H
#else
#define RAINBOW_BIRTH_LIST_INL_H
#endif

#include "core/engines/bitwise/BitSquare-inl.h"
#include "core/model/pattern/PatternNode.h"

// Births fall at random, so a loop that branches on them spends its time on wrong guesses. They are listed
// with hardly a branch, by writing a few too many and then counting how many were real.

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

inline constexpr std::size_t tilesPerBatch = 16;

/// (tile in the batch × 64 + y) × 64 + x.
using Birth = std::uint16_t;
static_assert(tilesPerBatch * blockArea - 1 <= std::numeric_limits<Birth>::max());

/// For each byte, the places of its set bits.
inline constexpr auto bitsOfByte = [] {
    std::array<std::array<std::uint16_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (std::uint16_t bit = 0, count = 0; bit < 8; ++bit) {
            if ((byte >> bit) & 1)
                table[byte][count++] = bit;
        }
    }
    return table;
}();

/// Writes first + n for each bit n of `byte`, and returns the end. `out` needs room for eight.
HWY_INLINE std::uint16_t *listBits(std::uint16_t *out, std::size_t first, std::uint8_t byte)
{
    const hn::CappedTag<std::uint16_t, 8> tag;
    for (std::size_t i = 0; i < 8; i += hn::Lanes(tag))
        hn::StoreU(hn::Add(hn::LoadU(tag, &bitsOfByte[byte][i]), hn::Set(tag, first)), tag, out + i);
    return out + hwy::PopCount(byte);
}

/// One bit for each of 64 aligned words: whether it has a bit of `mask`.
template <class Word>
HWY_INLINE std::uint64_t wordsWith(const Word *words, Word mask)
{
    const hn::CappedTag<Word, 64> tag;
    std::uint64_t found = 0;
    for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
        std::uint64_t bits = 0;
        hn::StoreMaskBits(
            tag, hn::Not(hn::Eq(hn::And(hn::Load(tag, words + i), hn::Set(tag, mask)), hn::Zero(tag))),
            reinterpret_cast<std::uint8_t *>(&bits));
        found |= bits << i;
    }
    return found;
}

/// The births of a batch of tiles, none of which adds more than `MostPerTile`.
template <std::size_t MostPerTile>
class BirthList
{
public:
    static constexpr std::size_t capacity = 2 * MostPerTile;
    /// How far past the end a padded list may be read.
    static constexpr std::size_t lookahead = 48;

    /// Adds first + stride × n for each bit n of `bits`.
    HWY_INLINE void addLine(std::size_t first, std::size_t stride, std::uint64_t bits)
    {
        Birth *out = m_births.data() + m_count;
        m_count += hwy::PopCount(bits);
        do {
            for (int i = 0; i < 4; ++i, bits &= bits - 1)
                *out++ = first + stride * hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | Row{1} << 63);
        } while (bits);
    }

    /// Lists the bytes of `births` that have any, and then their bits.
    HWY_INLINE void addSquare(std::size_t first, const Rows &births)
    {
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(births.data());
        std::array<std::uint16_t, sizeof(Rows)> usedBytes;
        std::uint16_t *end = usedBytes.data();
        HWY_UNROLL(8)
        for (std::size_t start = 0; start < sizeof(Rows); start += 64) {
            const std::uint64_t used = wordsWith<std::uint8_t>(bytes + start, 0xff);
            HWY_UNROLL(8)
            for (int bit = 0; bit < 64; bit += 8)
                end = listBits(end, start + bit, static_cast<std::uint8_t>(used >> bit));
        }
        Birth *out = m_births.data() + m_count;
        for (const std::size_t index : std::span(usedBytes.data(), end))
            out = listBits(out, first + index * 8, bytes[index]);
        m_count = out - m_births.data();
    }

    /// Repeats the last birth past the end, so that looking ahead needs no test.
    HWY_INLINE void pad() { std::fill_n(&m_births[m_count], lookahead, m_births[m_count - 1]); }
    HWY_INLINE void clear() { m_count = 0; }

    HWY_INLINE std::size_t size() const { return m_count; }
    HWY_INLINE bool hasRoomForTile() const { return m_count <= MostPerTile; }
    HWY_INLINE std::size_t operator[](std::size_t index) const { return m_births[index]; }

private:
    std::array<Birth, capacity + lookahead> m_births;
    std::size_t m_count = 0;
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
