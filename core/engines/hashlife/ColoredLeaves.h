#pragma once

#include "core/engines/hashlife/BitLeaves.h"

namespace rainbow::hashlife {

/// Bitmaps with the Cell of each set bit, for a world of several colours or with dying states. Leaves that
/// differ in colour are different leaves. That keeps colours exact, and still gains wherever they have
/// settled into a cycle.
class ColoredLeaves : public BitLeaves
{
public:
    ColoredLeaves(const Rule &rule, Inheritance inheritance, int threads);

    void cut(const Block &block, Id *leaves) noexcept(false) override;
    NodePtr join(const Id *leaves) const override;
    void stepMiddles(int thread, std::span<const Children> squares, Stride stride,
                     Id *middles) noexcept(false) override;
    SquareRows rowsOf(const Children &leaves) const final;
    Id united(int thread, Id first, Id second) noexcept(false) override;

    Id end() const override { return m_table.end(); }
    std::size_t bytes() const override { return m_table.bytes() + 2 * m_valueCount * sizeof(Cell); }
    void makeRoom(ThreadTeam &team) noexcept(false) override;
    void keepOnly(const Marks &marks, ThreadTeam &team) noexcept(false) override;

private:
    using Values = std::array<Cell, std::size_t{squareSide} * squareSide>;
    struct Leaf {
        LeafRows rows{};
        std::uint32_t firstValue = 0;
        Id ownHash = 0;

        bool isFree() const { return sameWords(rows, {}); }
        Id hash() const { return ownHash; }
    };

    const Cell *valuesOf(const Leaf &leaf) const { return m_values.as<Cell>() + leaf.firstValue; }
    /// Calls visit(x, y, cell).
    template <class Visit>
    void forEachCell(Id id, Visit visit) const;
    /// From the values at the set bits of `rows`, whose first is at `corner`.
    Id intern(int thread, const LeafRows &rows, const Cell *corner, std::ptrdiff_t stride) noexcept(false);
    Id stepMiddle(int thread, const Children &leaves, Stride stride) noexcept(false);
    Color newbornColor(const SquareRows &live, const Values &values, int x, int y) const;

    InternTable<Leaf> m_table;
    PageBuffer m_values{std::size_t{16} * blockArea * sizeof(Cell)};
    Neighborhood m_neighbors;
    unsigned m_states;
    Inheritance m_inheritance;
    alignas(64) std::atomic<std::size_t> m_valueCount = 0;
};

} // namespace rainbow::hashlife
