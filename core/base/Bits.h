#pragma once

#include <QtEndian>

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace rainbow {

inline constexpr int blockShift = 6;
inline constexpr int blockSide = 1 << blockShift;
inline constexpr int blockArea = blockSide * blockSide;

/// One row of a 64×64 bitmap; bit x is column x.
using Row = std::uint64_t;
using Rows = std::array<Row, blockSide>;

/// `count` bits from bit `first`, with 0 < count and first + count <= 64.
constexpr Row bitRange(int first, int count)
{
    return (~Row{0} >> (blockSide - count)) << first;
}

template <class Visit>
constexpr void forEachBit(std::uint64_t bits, Visit visit)
{
    for (; bits; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// As std::popcount, which on baseline x86-64 is a library call for each word.
constexpr int countBits(std::uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

constexpr int countBits(const Rows &rows)
{
    int count = 0;
    for (const Row row : rows)
        count += countBits(row);
    return count;
}

/// A bit for each of 64 bytes that is not 0.
inline Row nonZeroBytes(const std::uint8_t *bytes)
{
    constexpr Row lowBits = 0x7f7f7f7f7f7f7f7f;
    Row found = 0;
    for (int at = 0; at < 64; at += 8) {
        const auto word = qFromLittleEndian<Row>(bytes + at);
        const Row highBits = (((word & lowBits) + lowBits) | word) & ~lowBits;
        found |= (highBits >> 7) * 0x0102040810204080 >> 56 << at;
    }
    return found;
}

} // namespace rainbow
