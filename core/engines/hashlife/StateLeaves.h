#pragma once

#include "core/engines/hashlife/Leaves.h"
#include "core/engines/rows/RowStepper.h"
#include "core/engines/states/StateStepper.h"

namespace rainbow::hashlife {

/// Leaves for laws with states of their own. Their cells are dear to step, so a leaf is only 8×8, and more is
/// remembered.
class StateLeaves : public Leaves
{
public:
    StateLeaves(const Rule &rule, Inheritance inheritance, int threads);

    int level() const override { return 3; }
    void cut(const Block &block, Id *leaves) noexcept(false) override;
    NodePtr join(const Id *leaves) const override;
    void stepMiddles(int thread, std::span<const Children> squares, Stride stride,
                     Id *middles) noexcept(false) override;

    Id end() const override { return m_leaves.end(); }
    std::size_t bytes() const override { return m_leaves.bytes() + m_tints.bytes(); }
    void makeRoom(ThreadTeam &team) noexcept(false) override;
    void keepOnly(const Marks &marks, ThreadTeam &team) noexcept(false) override;

private:
    static constexpr std::ptrdiff_t side = 8;
    static constexpr std::ptrdiff_t across = blockSide / side;
    static constexpr std::ptrdiff_t width = 2 * side; ///< Of a square of four leaves.

    /// How each cell that is not dead differs from white. A white leaf has none.
    struct Tint : ByContent<Tint> {
        std::array<Color, side * side> differences{};
    };
    struct Leaf : ByContent<Leaf> {
        std::array<std::uint8_t, side * side> states{};
        std::uint64_t tint = 0;
    };

    /// The leaf at `corner`, counted in cells from the plane's first.
    Leaf leafAt(int thread, const StatePlane &plane, std::ptrdiff_t corner) noexcept(false);
    void draw(Id id, const StatePlane &plane, std::ptrdiff_t corner) const;
    Leaf stepMiddle(int thread, const Children &leaves, Stride stride) noexcept(false);
    void stepByCells(const StatePlane &square, int generations) const;
    void stepByRows(const StatePlane &square, Stride stride) const;

    InternTable<Leaf> m_leaves;
    InternTable<Tint> m_tints;
    std::optional<StateStepper> m_stepper;  ///< For a local law;
    std::optional<RowStepper> m_rowStepper; ///< and for any other.
    bool m_makesColor;                      ///< Even from white parents.
};

} // namespace rainbow::hashlife
