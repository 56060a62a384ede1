#include "core/engines/states/StateStepper.h"

#include <QtEndian>

namespace rainbow {
namespace {

int indexOfPlace(int place, int stride)
{
    return (place / 3 - 1) * stride + place % 3 - 1;
}

/// The eight states around a cell, as the bytes of one word.
inline std::uint64_t ringAround(const std::uint8_t *cell, int stride)
{
    const std::uint64_t above = qFromLittleEndian<std::uint32_t>(cell - stride - 1) & 0xffffff;
    const std::uint64_t below = qFromLittleEndian<std::uint32_t>(cell + stride - 1) & 0xffffff;
    return above | below << 24 | std::uint64_t{cell[-1]} << 48 | std::uint64_t{cell[1]} << 56;
}

} // namespace

StateStepper::StateStepper(const Rule &rule, Inheritance inheritance)
    : m_law(rule.sharedLaw()), m_inheritance(inheritance),
      m_seesCorners((m_law->neighbors & ~vonNeumannNeighbors) != 0), m_answers(std::size_t{1} << indexBits)
{
    Surroundings mask{};
    forEachBit(m_law->neighbors, [&](int place) { mask[place] = 0xff; });
    std::array<std::uint8_t, 12> padded{};
    std::ranges::copy(mask, padded.begin());
    m_ringMask = ringAround(&padded[4], 3);
}

unsigned StateStepper::askLaw(const std::uint8_t *cell, int stride) const
{
    Surroundings around{};
    forEachBit(m_law->neighbors | centerBit,
               [&](int place) { around[place] = cell[indexOfPlace(place, stride)]; });
    return m_law->nextState(around, 0);
}

inline unsigned StateStepper::nextState(const std::uint8_t *cell, int stride) const
{
    // Multiplying by an odd number loses nothing, so a slot and the rest of the product identify the square.
    const std::uint64_t own = *cell;
    const std::uint64_t product = (ringAround(cell, stride) & m_ringMask) * 0x9e3779b97f4a7c15;
    std::atomic<std::uint64_t> &slot = m_answers[(product >> (64 - indexBits)) ^ own];
    constexpr std::uint64_t isFilled = 1 << 16;
    const std::uint64_t key = product << indexBits | isFilled | own << 8;
    std::uint64_t next = slot.load(std::memory_order_relaxed) ^ key;
    if (next > 0xff) [[unlikely]] {
        next = askLaw(cell, stride);
        slot.store(key | next, std::memory_order_relaxed);
    }
    return next;
}

Color StateStepper::nextColor(const StatePlane &plane, int index, unsigned next) const
{
    const StateSet &live = m_law->live;
    const unsigned own = plane.states[index];
    if (live[own] || !live[next])
        return own ? plane.colors[index] : white;
    std::array<Color, 8> parents{};
    std::size_t count = 0;
    forEachBit(m_law->neighbors, [&](int place) {
        const int other = index + indexOfPlace(place, plane.stride);
        if (live[plane.states[other]])
            parents[count++] = plane.colors[other];
    });
    return inherit(m_inheritance, {parents.data(), count});
}

void StateStepper::step(const StatePlane &plane, std::span<Row> marked) const
{
    // Each is an index over a state. Nothing is stored until every cell has been looked at.
    std::array<std::uint32_t, blockArea + 1> changes;
    std::size_t count = 0;
    const std::uint8_t *states = plane.states;
    const int stride = plane.stride;
    for (int y = 0; y < std::ssize(marked); ++y) {
        Row changed = 0;
        forEachBit(marked[y], [&](int x) {
            const int index = y * stride + x;
            const unsigned next = nextState(states + index, stride);
            const Row differs = next != states[index] ? 1 : 0;
            changes[count] = index << 8 | next;
            count += differs;
            changed |= differs << x;
        });
        marked[y] = changed;
    }
    if (plane.colors) {
        std::array<Color, blockArea> colors;
        for (std::size_t i = 0; i < count; ++i)
            colors[i] = nextColor(plane, static_cast<int>(changes[i] >> 8), changes[i] & 0xff);
        for (std::size_t i = 0; i < count; ++i)
            plane.colors[changes[i] >> 8] = colors[i];
    }
    for (const std::uint32_t change : std::span(changes).first(count))
        plane.states[change >> 8] = change & 0xff;
}

void StateStepper::spread(std::span<Row> marked) const
{
    const auto widened = [](Row row) { return row | row << 1 | row >> 1; };
    Row above = 0;
    for (std::size_t y = 0; y < marked.size(); ++y) {
        const Row own = marked[y];
        const Row upright = above | (y + 1 < marked.size() ? marked[y + 1] : 0);
        marked[y] = m_seesCorners ? widened(own | upright) : widened(own) | upright;
        above = own;
    }
}

} // namespace rainbow
