#include "core/model/rule/Constructors.h"

#include <array>
#include <bit>
#include <optional>

namespace rainbow::constructors {
namespace {

using Sides = std::array<unsigned, 4>;

constexpr unsigned ground = 0;
// The sensitised states, named after the bits that they have received.
constexpr unsigned s = 1, s0 = 2, s1 = 3, s00 = 4, s01 = 5, s10 = 6, s11 = 7, s000 = 8;
// The transmission states, or arrows: add a direction, and `excited` for one that carries a pulse.
constexpr unsigned ordinary = 9, special = 17, excited = 4;
constexpr unsigned east = 0, north = 1, west = 2, south = 3;
// A confluent state delays a pulse by two steps: add either flag or both.
constexpr unsigned confluent = 25, charged = 1, firing = 2;
// A crossing that carries pulses. An idle one is a plain confluent state.
constexpr unsigned crossingHorizontal = 29, crossingVertical = 30, crossingBoth = 31;

constexpr bool isSensitised(unsigned state)
{
    return state >= s && state <= s000;
}

constexpr bool isArrow(unsigned state)
{
    return state >= ordinary && state < confluent;
}

constexpr bool isOrdinary(unsigned state)
{
    return state >= ordinary && state < special;
}

constexpr bool isExcited(unsigned arrow)
{
    return ((arrow - ordinary) & excited) != 0;
}

constexpr unsigned directionOf(unsigned arrow)
{
    return (arrow - ordinary) % 4;
}

constexpr unsigned opposite(unsigned direction)
{
    return (direction + 2) % 4;
}

/// The arrows round a cell, as sets with a bit for each side.
struct Arrows {
    unsigned inputs = 0;  // those that point at the cell
    unsigned outputs = 0; // those that do not
    unsigned ordinaryInputs = 0;
    unsigned ordinaryPulses = 0;
    unsigned specialPulses = 0;
};

constexpr unsigned horizontal = 1U << east | 1U << west, vertical = 1U << north | 1U << south;

Arrows arrowsIn(const Sides &sides)
{
    Arrows arrows;
    for (unsigned side = 0; side < 4; ++side) {
        const unsigned state = sides[side];
        const unsigned bit = 1U << side;
        if (!isArrow(state))
            continue;
        if (directionOf(state) != opposite(side)) {
            arrows.outputs |= bit;
            continue;
        }
        arrows.inputs |= bit;
        if (isOrdinary(state))
            arrows.ordinaryInputs |= bit;
        if (isExcited(state))
            (isOrdinary(state) ? arrows.ordinaryPulses : arrows.specialPulses) |= bit;
    }
    return arrows;
}

/// Von Neumann's tree of construction codes.
unsigned afterBit(unsigned own, bool bit)
{
    switch (own) {
    case ground:
        return bit ? s : ground;
    case s00:
        return bit ? ordinary + west : s000;
    case s01:
        return bit ? special + east : ordinary + south;
    case s10:
        return bit ? special + west : special + north;
    case s11:
        return bit ? confluent : special + south;
    case s000:
        return bit ? ordinary + north : ordinary + east;
    default:
        return (2 * own) + (bit ? 1 : 0);
    }
}

bool firesAlong(unsigned state, unsigned side)
{
    if (state == crossingHorizontal || state == crossingVertical)
        return (state == crossingHorizontal) == (side == east || side == west);
    return state == crossingBoth || state == confluent + firing || state == confluent + firing + charged;
}

/// Whether an arrow gets a pulse from its own kind or from a confluent state. It takes none from ahead.
bool isFed(unsigned own, const Sides &sides, const Arrows &arrows)
{
    const unsigned pulses = isOrdinary(own) ? arrows.ordinaryPulses : arrows.specialPulses;
    for (unsigned side = 0; side < 4; ++side)
        if (side != directionOf(own) && ((pulses & 1U << side) || firesAlong(sides[side], side)))
            return true;
    return false;
}

unsigned nextArrow(unsigned own, const Sides &sides, const Arrows &arrows)
{
    if (isOrdinary(own) ? arrows.specialPulses : arrows.ordinaryPulses)
        return ground;
    const unsigned quiet = isExcited(own) ? own - excited : own;
    return isFed(own, sides, arrows) ? quiet + excited : quiet;
}

unsigned nextCrossing(const Arrows &arrows)
{
    if (arrows.ordinaryPulses & horizontal)
        return arrows.ordinaryPulses & vertical ? crossingBoth : crossingHorizontal;
    return arrows.ordinaryPulses & vertical ? crossingVertical : confluent;
}

bool actsAsCrossing(Constructor rule, unsigned own, const Arrows &arrows)
{
    if (rule == Constructor::Hutton32)
        return own >= crossingHorizontal ||
               (own == confluent && std::popcount(arrows.inputs) == 2 && std::popcount(arrows.outputs) == 2);
    return rule == Constructor::Nobili32 && std::popcount(arrows.outputs) == 2 &&
           (arrows.ordinaryInputs & horizontal) && (arrows.ordinaryInputs & vertical);
}

unsigned nextConfluent(Constructor rule, unsigned own, const Arrows &arrows)
{
    if (arrows.specialPulses)
        return ground;
    if (actsAsCrossing(rule, own, arrows))
        return nextCrossing(arrows);
    const unsigned held = own < crossingHorizontal ? own - confluent : 0;
    const bool allInputsPulse = arrows.ordinaryPulses && arrows.ordinaryPulses == arrows.ordinaryInputs;
    // Nobili's memory: with nowhere to send a pulse, the cell keeps it.
    if (rule == Constructor::Nobili32 && !arrows.outputs && !allInputsPulse)
        return confluent + held;
    return confluent + (held & charged ? firing : 0) + (allInputsPulse ? charged : 0);
}

/// The excited arrow that builds a cell. Of several, the one with the lowest direction wins.
std::optional<unsigned> builderOf(const Sides &sides, const Arrows &arrows)
{
    for (const unsigned side : {west, south, east, north})
        if ((arrows.ordinaryPulses | arrows.specialPulses) & 1U << side)
            return sides[side];
    return std::nullopt;
}

/// Hutton's codes assume a builder. Without one the last step has no meaning, and only follows Golly.
unsigned abandoned(unsigned own)
{
    switch (own) {
    case s01:
        return s11;
    case s10:
        return special + east;
    case s11:
        return ordinary + excited + west;
    case s000:
        return s000;
    default:
        return afterBit(own, false);
    }
}

/// Hutton's 1 is an ordinary pulse and his 0 a special one, so a code can be relative to the builder.
unsigned nextHuttonSite(unsigned own, const Sides &sides, const Arrows &arrows)
{
    const std::optional<unsigned> builder = builderOf(sides, arrows);
    if (!builder)
        return abandoned(own);
    const bool bit = arrows.ordinaryPulses != 0;
    if (own == ground && !bit)
        return ordinary + directionOf(*builder);
    // As in Golly, this code gives a confluent state when a special builder wins over the sender of the 1.
    if (own == s01 && bit)
        return (isOrdinary(*builder) ? special : confluent) + directionOf(*builder);
    const unsigned built = afterBit(own, bit);
    if (!isArrow(built))
        return built;
    return (isOrdinary(built) ? ordinary : special) + ((directionOf(built) + directionOf(*builder)) % 4);
}

/// Hutton's builder turns special to send a 0, and some codes make it retract or become the site itself.
unsigned nextHuttonOrdinary(unsigned own, const Sides &sides, const Arrows &arrows)
{
    const unsigned usual = nextArrow(own, sides, arrows);
    if (usual == ground)
        return ground;
    const unsigned ahead = sides[directionOf(own)];
    const bool fed = isExcited(usual);
    if (isExcited(own) && ahead == s11)
        return fed ? s : ground;
    if (!fed)
        return isExcited(own) && ahead <= s1 ? special + excited + directionOf(own) : usual;
    const bool meetsQuietSpecial = ahead >= special && ahead < special + excited;
    const bool retracts = meetsQuietSpecial || ahead == s000 || ahead == (isExcited(own) ? s00 : s01);
    return retracts ? ground : usual;
}

/// An excited special arrow may be an ordinary builder that is sending a 0.
unsigned nextHuttonExcitedSpecial(unsigned own, const Sides &sides, const Arrows &arrows)
{
    const unsigned ahead = sides[directionOf(own)];
    if (isSensitised(ahead) && arrows.ordinaryInputs) {
        if (ahead <= s00)
            return arrows.ordinaryPulses ? ordinary + excited + directionOf(own) : own;
        return arrows.ordinaryPulses ? ground : ordinary + directionOf(own);
    }
    if (ahead == ground)
        return arrows.specialPulses ? own : own - excited;
    return nextArrow(own, sides, arrows);
}

unsigned nextState(Constructor rule, unsigned own, const Sides &sides)
{
    const Arrows arrows = arrowsIn(sides);
    if (own >= confluent)
        return nextConfluent(rule, own, arrows);
    if (rule != Constructor::Hutton32)
        return isArrow(own) ? nextArrow(own, sides, arrows)
                            : afterBit(own, arrows.ordinaryPulses || arrows.specialPulses);
    if (!isArrow(own))
        return nextHuttonSite(own, sides, arrows);
    if (isOrdinary(own))
        return nextHuttonOrdinary(own, sides, arrows);
    return isExcited(own) ? nextHuttonExcitedSpecial(own, sides, arrows) : nextArrow(own, sides, arrows);
}

} // namespace
} // namespace rainbow::constructors

unsigned rainbow::nextConstructorState(Constructor rule, unsigned own, const std::array<unsigned, 4> &sides)
{
    return constructors::nextState(rule, own, sides);
}
