#pragma once

#include "core/model/rule/Neighborhood.h"

#include <array>
#include <vector>

namespace rainbow {

/// Any range-1 rule as a chain of two-way selectors, which a vector unit runs on hundreds of cells at once.
/// Wires 0 to 8 are the cells of a Neighborhood, the next four the bits of their sum, and then come the two
/// constants and one wire for each gate's output.
/// A rule that only counts needs no gates: it is a polynomial, modulo 2, in the centre and the sum's bits.
struct Circuit {
    static constexpr int firstSumWire = 9;
    static constexpr int offWire = 13;
    static constexpr int onWire = 14;
    static constexpr int firstGateWire = 15;
    static constexpr int maxGates = 160;

    struct Gate {
        std::uint16_t selector;
        std::uint16_t ifOn;
        std::uint16_t ifOff;
    };

    static Circuit compile(const Transitions &table);
    /// For the steps from even and from odd generations.
    static std::array<Circuit, 2> compile(const Transitions &even, const Transitions &odd)
    {
        const Circuit first = compile(even);
        return {first, even == odd ? first : compile(odd)};
    }

    std::vector<Gate> gates;
    int output = offWire;
    bool isLife = false; ///< Life has a shorter formula of its own.
    bool onlyCounts = false;
    /// If it only counts: all ones where the polynomial has a term, by the centre and then the sum's bits
    /// that the term multiplies.
    std::array<std::array<std::uint64_t, 10>, 2> terms{};
};

} // namespace rainbow
