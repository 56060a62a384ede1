// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_BIT_SQUARE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_BIT_SQUARE_INL_H
#undef RAINBOW_BIT_SQUARE_INL_H
#else
#define RAINBOW_BIT_SQUARE_INL_H
#endif

#include "core/engines/bitwise/Circuit.h"

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Steps a square bitmap whose rows are `Word`s. Each vector lane holds one row, so the neighbours to the
/// sides are a shift away, and those above and below are in the next lanes.
template <class Word>
class BitSquare
{
public:
    static constexpr int side = 8 * sizeof(Word);
    using Tag = hn::CappedTag<Word, side>;
    using Vector = hn::Vec<Tag>;
    static constexpr int lanes = hn::MaxLanes(Tag());

    /// Some rows, with their cells' western and eastern neighbours moved into line.
    struct Strip {
        Vector west;
        Vector center;
        Vector east;
    };

    /// stripAt(y) gives the rows from `y` on, and every lane of `top` and `bottom` holds the row just
    /// outside. Writes the next generation to `next`, which is aligned, and may be what stripAt() reads.
    template <class StripAt>
    static HWY_INLINE void step(const Circuit &circuit, const Strip &top, StripAt stripAt,
                                const Strip &bottom, Word *next)
    {
        if (circuit.isLife) {
            sweep(top, stripAt, bottom, [&](int y, const Window &window) HWY_ATTR {
                hn::Store(lifeOf(sumOf(window), window.here.center), Tag(), next + y);
            });
        } else if (circuit.onlyCounts) {
            sweep(top, stripAt, bottom, [&](int y, const Window &window) HWY_ATTR {
                hn::Store(fateOf(circuit, bitsOf(sumOf(window)), window.here.center), Tag(), next + y);
            });
        } else {
            alignas(64) Wires wires;
            sweep(top, stripAt, bottom,
                  [&](int y, const Window &window) HWY_ATTR { setInputs(wires, y, window); });
            runGates(circuit, wires, next);
        }
    }

private:
    using Wires = std::array<std::array<Word, side>, Circuit::firstGateWire + Circuit::maxGates>;

    /// A strip, and the sum of each cell and the two beside it.
    struct SummedStrip : Strip {
        Vector ones;
        Vector twos;
    };
    struct Window {
        SummedStrip before;
        SummedStrip here;
        SummedStrip after;
    };
    /// ones + 2 × (carry + twos) + 4 × fours.
    struct Sum {
        Vector ones;
        Vector carry;
        Vector twos;
        Vector fours;
    };
    struct SumBits {
        Vector ones;
        Vector twos;
        Vector fours;
        Vector eights;
    };

    // select() is bit by bit; Highway's IfVecThenElse is that only on AVX-512. above() and below() shuffle,
    // because a load that straddles two recent stores must wait for both to reach the cache.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    static HWY_INLINE Vector select(Vector selector, Vector ifOn, Vector ifOff)
    {
        return hn::IfVecThenElse(selector, ifOn, ifOff);
    }
    static HWY_INLINE Vector majority(Vector a, Vector b, Vector c)
    {
        return {_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, 0xe8)};
    }
    static HWY_INLINE Vector above(Vector before, Vector here)
    {
        return {_mm512_maskz_alignr_epi32(0xffff, here.raw, before.raw, 16 - sizeof(Word) / 4)};
    }
    static HWY_INLINE Vector below(Vector here, Vector after)
    {
        return {_mm512_maskz_alignr_epi32(0xffff, after.raw, here.raw, sizeof(Word) / 4)};
    }
#else
    static HWY_INLINE Vector select(Vector selector, Vector ifOn, Vector ifOff)
    {
        return hn::Xor(ifOff, hn::And(selector, hn::Xor(ifOn, ifOff)));
    }
    static HWY_INLINE Vector majority(Vector a, Vector b, Vector c)
    {
        return select(hn::Xor(a, b), c, a);
    }
#if HWY_TARGET == HWY_SCALAR
    static HWY_INLINE Vector above(Vector before, Vector /*here*/)
    {
        return before;
    }
    static HWY_INLINE Vector below(Vector /*here*/, Vector after)
    {
        return after;
    }
#else
    // Bytes shift only within 16-byte blocks, so a vector of two needs the blocks around the seam lined up.
    static constexpr bool hasTwoBlocks = lanes * sizeof(Word) > 16;
    static HWY_INLINE Vector above(Vector before, Vector here)
    {
        return hn::CombineShiftRightBytes<16 - sizeof(Word)>(
            Tag(), here, hasTwoBlocks ? hn::ConcatLowerUpper(Tag(), here, before) : before);
    }
    static HWY_INLINE Vector below(Vector here, Vector after)
    {
        return hn::CombineShiftRightBytes<sizeof(Word)>(
            Tag(), hasTwoBlocks ? hn::ConcatLowerUpper(Tag(), after, here) : after, here);
    }
#endif
#endif

    static HWY_INLINE SummedStrip summed(const Strip &strip)
    {
        return {strip, hn::Xor3(strip.west, strip.center, strip.east),
                majority(strip.west, strip.center, strip.east)};
    }

    template <class StripAt, class Visit>
    static HWY_INLINE void sweep(const Strip &top, StripAt stripAt, const Strip &bottom, Visit visit)
    {
        SummedStrip before = summed(top);
        SummedStrip here = summed(stripAt(0));
        HWY_UNROLL(16)
        for (int y = 0; y < side; y += lanes) {
            const SummedStrip after = summed(y + lanes < side ? stripAt(y + lanes) : bottom);
            visit(y, Window{before, here, after});
            before = here;
            here = after;
        }
    }

    static HWY_INLINE Sum sumOf(const Window &window)
    {
        const auto &[before, here, after] = window;
        const Vector onesAbove = above(before.ones, here.ones);
        const Vector onesBelow = below(here.ones, after.ones);
        const Vector twosAbove = above(before.twos, here.twos);
        const Vector twosBelow = below(here.twos, after.twos);
        return {hn::Xor3(onesAbove, onesBelow, here.ones), majority(onesAbove, onesBelow, here.ones),
                hn::Xor3(twosAbove, twosBelow, here.twos), majority(twosAbove, twosBelow, here.twos)};
    }

    static HWY_INLINE SumBits bitsOf(const Sum &sum)
    {
        const Vector carry = hn::And(sum.carry, sum.twos);
        return {sum.ones, hn::Xor(sum.carry, sum.twos), hn::Xor(carry, sum.fours), hn::And(carry, sum.fours)};
    }

    /// A cell lives if its square of nine holds three, or four with itself among them.
    static HWY_INLINE Vector lifeOf(const Sum &sum, Vector center)
    {
        const Vector two = hn::Xor(sum.carry, sum.twos);
        const Vector three = hn::AndNot(sum.fours, two);
        const Vector four = hn::AndNot(two, hn::Xor(sum.carry, sum.fours));
        return select(sum.ones, three, hn::And(four, center));
    }

    /// By Horner's rule, which takes two operations for each factor where a selector takes three.
    static HWY_INLINE Vector fateOf(const Circuit &circuit, const SumBits &sum, Vector center)
    {
        const auto plus = [](Vector a, Vector factor, Vector b)
                              HWY_ATTR { return hn::Xor(a, hn::And(factor, b)); };
        const auto term = [&](int bits) HWY_ATTR {
            const Vector alone = hn::Set(Tag(), static_cast<Word>(circuit.terms[0][bits]));
            // Circuit::compile leaves the centre out of the first term and the last.
            return bits == 0 || bits == 9
                       ? alone
                       : plus(alone, center, hn::Set(Tag(), static_cast<Word>(circuit.terms[1][bits])));
        };
        const auto pair = [&](int bits) HWY_ATTR { return plus(term(bits), sum.ones, term(bits + 1)); };
        const auto four = [&](int bits) HWY_ATTR { return plus(pair(bits), sum.twos, pair(bits + 2)); };
        return plus(plus(four(0), sum.fours, four(4)), sum.eights, pair(8));
    }

    static HWY_INLINE void setInputs(Wires &wires, int y, const Window &window)
    {
        const auto set = [&](int wire, Vector rows) HWY_ATTR { hn::Store(rows, Tag(), &wires[wire][y]); };
        const auto setColumn = [&](int x, Vector Strip::*column) HWY_ATTR {
            set(x, above(window.before.*column, window.here.*column));
            set(x + 3, window.here.*column);
            set(x + 6, below(window.here.*column, window.after.*column));
        };
        setColumn(0, &Strip::west);
        setColumn(1, &Strip::center);
        setColumn(2, &Strip::east);
        const SumBits sum = bitsOf(sumOf(window));
        set(Circuit::firstSumWire, sum.ones);
        set(Circuit::firstSumWire + 1, sum.twos);
        set(Circuit::firstSumWire + 2, sum.fours);
        set(Circuit::firstSumWire + 3, sum.eights);
        set(Circuit::offWire, hn::Zero(Tag()));
        set(Circuit::onWire, hn::Not(hn::Zero(Tag())));
    }

    static HWY_NOINLINE void runGates(const Circuit &circuit, Wires &wires, Word *HWY_RESTRICT next)
    {
        const Tag tag;
        Word *output = wires[Circuit::firstGateWire].data();
        for (const Circuit::Gate gate : circuit.gates) {
            HWY_UNROLL(16)
            for (int y = 0; y < side; y += lanes) {
                hn::Store(select(hn::Load(tag, &wires[gate.selector][y]), hn::Load(tag, &wires[gate.ifOn][y]),
                                 hn::Load(tag, &wires[gate.ifOff][y])),
                          tag, output + y);
            }
            output += side;
        }
        for (int y = 0; y < side; y += lanes)
            hn::Store(hn::Load(tag, &wires[circuit.output][y]), tag, next + y);
    }
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
