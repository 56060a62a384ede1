#pragma once

#include "core/engines/hashlife/Leaves.h"
#include "core/engines/hashlife/SquareKernel.h"

namespace rainbow::hashlife {

inline constexpr int leafSide = squareSide / 2;
using LeafRows = std::array<std::uint16_t, leafSide>;

/// Leaves of 16×16 for Life and its kin, which are stepped as bitmaps.
class BitLeaves : public Leaves
{
public:
    explicit BitLeaves(const Rule &rule)
        : m_circuits(Circuit::compile(*rule.law().bitTable(0), *rule.law().bitTable(1)))
    {
    }

    int level() const final { return 4; }
    /// The cells that are not dead.
    virtual SquareRows rowsOf(const Children &leaves) const = 0;
    /// Of two leaves that have no cell in common.
    virtual Id united(int thread, Id first, Id second) noexcept(false) = 0;
    void step(SquareRows &rows, Stride stride) const
    {
        stepSquare(m_circuits, stride.parity, stride.generations, rows);
    }

protected:
    static constexpr int leavesAcross = blockSide / leafSide;
    static constexpr int leavesInBlock = leavesAcross * leavesAcross;
    static constexpr int margin = leafSide / 2;

    template <class RowsOfLeaf>
    static SquareRows squareOf(const Children &leaves, RowsOfLeaf rowsOfLeaf)
    {
        SquareRows rows;
        for (int half = 0; half < 2; ++half) {
            const LeafRows west = rowsOfLeaf(leaves[2 * half]);
            const LeafRows east = rowsOfLeaf(leaves[2 * half + 1]);
            for (int y = 0; y < leafSide; ++y)
                rows[half * leafSide + y] = west[y] | std::uint32_t{east[y]} << leafSide;
        }
        return rows;
    }

    static LeafRows middleOf(const SquareRows &rows)
    {
        LeafRows middle;
        for (int y = 0; y < leafSide; ++y)
            middle[y] = static_cast<std::uint16_t>(rows[y + margin] >> margin);
        return middle;
    }

    static LeafRows leafOf(const Rows &block, int index)
    {
        LeafRows rows;
        for (int y = 0; y < leafSide; ++y)
            rows[y] = static_cast<std::uint16_t>(block[index / leavesAcross * leafSide + y] >>
                                                 (index % leavesAcross * leafSide));
        return rows;
    }

    template <class RowsOfLeaf>
    static Rows blockOf(const Id *leaves, RowsOfLeaf rowsOfLeaf)
    {
        Rows block{};
        for (int i = 0; i < leavesInBlock; ++i) {
            if (!leaves[i])
                continue;
            const LeafRows rows = rowsOfLeaf(leaves[i]);
            for (int y = 0; y < leafSide; ++y)
                block[i / leavesAcross * leafSide + y] |= Row{rows[y]} << (i % leavesAcross * leafSide);
        }
        return block;
    }

private:
    std::array<Circuit, 2> m_circuits;
};

} // namespace rainbow::hashlife
