#include "core/engines/states/StateStepper.h"
#include "core/engines/states/TableKernel.h"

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

StateStepper::StateStepper(LawPtr law, Inheritance inheritance)
    : m_law(std::move(law)), m_inheritance(inheritance), m_answers(LawAnswers::of(m_law))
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

void StateStepper::findInTable(const StatePlane &plane, std::span<Row> marked, std::uint8_t *next) const
{
    std::uint8_t *table = m_answers->table.get();
    const bool seesCorners = m_answers->seesCorners;
    if (!lookUpRows({table, m_law->states, seesCorners}, plane.states, plane.stride, marked, next))
        return;
    for (int y = 0; y < std::ssize(marked); ++y) {
        forEachBit(marked[y], [&](int x) {
            if (next[y * blockSide + x] != 0xff)
                return;
            const int index = y * plane.stride + x;
            const std::uint8_t *cell = plane.states + index;
            std::size_t slot = 0;
            for (const int place : std::span(placesOfDigits).last(seesCorners ? 9 : 5))
                slot = slot * m_law->states + cell[indexOfPlace(place, plane.stride)];
            const unsigned state = askLaw(cell, plane.stride);
            std::atomic_ref(table[slot]).store(state + 1, std::memory_order_relaxed);
            next[y * blockSide + x] = state;
            marked[y] ^= Row{state == *cell} << x;
        });
    }
}

void StateStepper::findByHash(const StatePlane &plane, std::span<Row> marked, std::uint8_t *next) const
{
    const auto nextState = [this, stride = plane.stride, answers = m_answers->recent.data(),
                            ringMask = m_ringMask](const std::uint8_t *cell) {
        // Multiplying by an odd number loses nothing, so a slot and the rest of the product identify the
        // square.
        constexpr int indexBits = LawAnswers::indexBits;
        const std::uint64_t own = *cell;
        const std::uint64_t product = (ringAround(cell, stride) & ringMask) * 0x9e3779b97f4a7c15;
        std::atomic<std::uint64_t> &slot = answers[(product >> (64 - indexBits)) ^ own];
        constexpr std::uint64_t isFilled = 1 << 16;
        const std::uint64_t key = product << indexBits | isFilled | own << 8;
        std::uint64_t state = slot.load(std::memory_order_relaxed) ^ key;
        if (state > 0xff) [[unlikely]] {
            state = askLaw(cell, stride);
            slot.store(key | state, std::memory_order_relaxed);
        }
        return static_cast<std::uint8_t>(state);
    };
    for (std::size_t y = 0; y < marked.size(); ++y) {
        const std::uint8_t *row = plane.states + y * plane.stride;
        Row changed = 0;
        forEachBit(marked[y], [&](int x) {
            const std::uint8_t state = nextState(row + x);
            next[y * blockSide + x] = state;
            changed |= Row{state != row[x]} << x;
        });
        marked[y] = changed;
    }
}

void StateStepper::step(const StatePlane &plane, std::span<Row> marked) const
{
    // Nothing is stored until every cell has been looked at.
    std::array<std::uint8_t, blockArea> next;
    if (m_answers->table)
        findInTable(plane, marked, next.data());
    else
        findByHash(plane, marked, next.data());
    const auto forEachChange = [marked, stride = plane.stride](auto visit) {
        for (int y = 0; y < std::ssize(marked); ++y)
            forEachBit(marked[y], [&](int x) { visit(y * stride + x, y * blockSide + x); });
    };
    if (plane.colors) {
        std::array<Color, blockArea> colors;
        forEachChange([&](int index, int place) { colors[place] = nextColor(plane, index, next[place]); });
        forEachChange([&](int index, int place) { plane.colors[index] = colors[place]; });
    }
    storeRows(plane.states, plane.stride, marked, next.data());
}

void StateStepper::spread(std::span<Row> marked) const
{
    const auto widened = [](Row row) { return row | row << 1 | row >> 1; };
    const bool seesCorners = m_answers->seesCorners;
    Row above = 0;
    for (std::size_t y = 0; y < marked.size(); ++y) {
        const Row own = marked[y];
        const Row upright = above | (y + 1 < marked.size() ? marked[y + 1] : 0);
        marked[y] = seesCorners ? widened(own | upright) : widened(own) | upright;
        above = own;
    }
}

} // namespace rainbow
