#pragma once

#include "core/engines/hashlife/BitLeaves.h"

namespace rainbow::hashlife {

/// Bare bitmaps, for a world of two states and one colour.
class PlainLeaves : public BitLeaves
{
public:
    PlainLeaves(const Rule &rule, Color color, int threads)
        : BitLeaves(rule), m_table(threads), m_color(color)
    {
    }

    void cut(const Block &block, Id *leaves) noexcept(false) override;
    NodePtr join(const Id *leaves) const override;
    void stepMiddles(int thread, std::span<const Children> squares, Stride stride,
                     Id *middles) noexcept(false) override;
    SquareRows rowsOf(const Children &leaves) const final;
    Id united(int thread, Id first, Id second) noexcept(false) override;

    Id end() const override { return m_table.end(); }
    std::size_t bytes() const override { return m_table.bytes(); }
    void makeRoom(ThreadTeam &team) noexcept(false) override { m_table.makeRoom(team); }
    void keepOnly(const Marks &marks, ThreadTeam &team) noexcept(false) override;

private:
    struct Leaf : ByContent<Leaf> {
        LeafRows rows;
    };

    InternTable<Leaf> m_table;
    Color m_color;
};

} // namespace rainbow::hashlife
