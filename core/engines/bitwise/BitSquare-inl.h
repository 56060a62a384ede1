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

/// Steps a square bitmap whose rows are `Word`s. Each vector lane holds one row, so the rows above and
/// below are a load from one word further on, and no shuffle is needed.
template <class Word>
class BitSquare
{
public:
    static constexpr int side = 8 * sizeof(Word);
    using Tag = hn::CappedTag<Word, side>;
    using Vector = hn::Vec<Tag>;

    /// Rows -1 to `side`, with row 0 aligned.
    struct Column {
        static constexpr int padding = 64 / sizeof(Word);
        alignas(64) std::array<Word, side + 2 * padding> words;
        HWY_INLINE Word *rows() { return words.data() + padding; }
        HWY_INLINE const Word *rows() const { return words.data() + padding; }
    };

    /// Gives the rows from `y` on, each with its cells' western and eastern neighbours moved into line.
    HWY_INLINE void setRows(int y, Vector west, Vector center, Vector east, bool keepsSides)
    {
        hn::Store(center, Tag(), m_center.rows() + y);
        hn::Store(hn::Xor3(west, center, east), Tag(), m_ones.rows() + y);
        hn::Store(majority(west, center, east), Tag(), m_twos.rows() + y);
        if (keepsSides) {
            hn::Store(west, Tag(), m_west.rows() + y);
            hn::Store(east, Tag(), m_east.rows() + y);
        }
    }

    /// The same for row -1 or row `side`.
    HWY_INLINE void setOuterRow(int y, Word west, Word center, Word east)
    {
        m_west.rows()[y] = west;
        m_center.rows()[y] = center;
        m_east.rows()[y] = east;
        m_ones.rows()[y] = west ^ center ^ east;
        m_twos.rows()[y] = (west & center) | (east & (west ^ center));
    }

    /// Needs `keepsSides`.
    HWY_INLINE Neighborhood neighborhoodAt(int x, int y) const
    {
        const auto three = [&](int row) {
            return ((m_west.rows()[row] >> x) & 1) | ((m_center.rows()[row] >> x) & 1) << 1 |
                   ((m_east.rows()[row] >> x) & 1) << 2;
        };
        return static_cast<Neighborhood>(three(y - 1) | three(y) << 3 | three(y + 1) << 6);
    }

    /// Writes the next generation to `next`, which is aligned.
    HWY_INLINE void step(const Circuit &circuit, Word *HWY_RESTRICT next) const
    {
        if (!circuit.isLife) {
            runCircuit(circuit, next);
            return;
        }
        for (int y = 0; y < side; y += hn::Lanes(Tag())) {
            // A cell lives if its square of nine holds three, or four with itself among them.
            const Sum sum = sumAt(y);
            const Vector two = hn::Xor(sum.carry, sum.twos);
            const Vector three = hn::AndNot(sum.fours, two);
            const Vector four = hn::AndNot(two, hn::Xor(sum.carry, sum.fours));
            hn::Store(select(sum.ones, three, hn::And(four, hn::Load(Tag(), m_center.rows() + y))), Tag(),
                      next + y);
        }
    }

private:
    /// ones + 2 × (carry + twos) + 4 × fours.
    struct Sum {
        Vector ones;
        Vector carry;
        Vector twos;
        Vector fours;
    };

    /// Bit by bit. Highway's IfVecThenElse is that only on AVX-512, and elsewhere selects whole bytes.
    static HWY_INLINE Vector select(Vector selector, Vector ifOn, Vector ifOff)
    {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
        return hn::IfVecThenElse(selector, ifOn, ifOff);
#else
        return hn::Xor(ifOff, hn::And(selector, hn::Xor(ifOn, ifOff)));
#endif
    }

    static HWY_INLINE Vector majority(Vector a, Vector b, Vector c)
    {
        return select(hn::Xor(a, b), c, a);
    }

    HWY_INLINE Sum sumAt(int y) const
    {
        const auto at = [y](const Column &column, int dy)
                            HWY_ATTR { return hn::LoadU(Tag(), column.rows() + y + dy); };
        return {hn::Xor3(at(m_ones, -1), at(m_ones, 1), at(m_ones, 0)),
                majority(at(m_ones, -1), at(m_ones, 1), at(m_ones, 0)),
                hn::Xor3(at(m_twos, -1), at(m_twos, 1), at(m_twos, 0)),
                majority(at(m_twos, -1), at(m_twos, 1), at(m_twos, 0))};
    }

    HWY_NOINLINE void runCircuit(const Circuit &circuit, Word *HWY_RESTRICT next) const
    {
        const Tag tag;
        constexpr int wireCount = Circuit::firstGateWire + Circuit::maxGates;
        alignas(64) std::array<std::array<Word, side>, wireCount> wires;
        for (int y = 0; y < side; y += hn::Lanes(tag)) {
            const Sum sum = sumAt(y);
            const Vector carry = hn::And(sum.carry, sum.twos);
            hn::Store(hn::Load(tag, m_center.rows() + y), tag, &wires[4][y]);
            hn::Store(sum.ones, tag, &wires[Circuit::firstSumWire][y]);
            hn::Store(hn::Xor(sum.carry, sum.twos), tag, &wires[Circuit::firstSumWire + 1][y]);
            hn::Store(hn::Xor(carry, sum.fours), tag, &wires[Circuit::firstSumWire + 2][y]);
            hn::Store(hn::And(carry, sum.fours), tag, &wires[Circuit::firstSumWire + 3][y]);
            hn::Store(hn::Zero(tag), tag, &wires[Circuit::offWire][y]);
            hn::Store(hn::Not(hn::Zero(tag)), tag, &wires[Circuit::onWire][y]);
        }
        const std::array columns{&m_west, &m_center, &m_east};
        for (int cell = 0; circuit.readsCells && cell < Circuit::firstSumWire; ++cell) {
            for (int y = 0; y < side; y += hn::Lanes(tag))
                hn::Store(hn::LoadU(tag, columns[cell % 3]->rows() + y + cell / 3 - 1), tag, &wires[cell][y]);
        }
        Word *output = wires[Circuit::firstGateWire].data();
        for (const Circuit::Gate gate : circuit.gates) {
            HWY_UNROLL(16)
            for (int y = 0; y < side; y += hn::Lanes(tag)) {
                hn::Store(select(hn::Load(tag, &wires[gate.selector][y]), hn::Load(tag, &wires[gate.ifOn][y]),
                                 hn::Load(tag, &wires[gate.ifOff][y])),
                          tag, output + y);
            }
            output += side;
        }
        for (int y = 0; y < side; y += hn::Lanes(tag))
            hn::Store(hn::Load(tag, &wires[circuit.output][y]), tag, next + y);
    }

    // Not initialised: every row that is read is set first.
    Column m_west;
    Column m_center;
    Column m_east;
    Column m_ones; ///< With m_twos, the sum of each cell and the two beside it.
    Column m_twos;
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
