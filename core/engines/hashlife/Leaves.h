#pragma once

#include "core/engines/hashlife/InternTable.h"
#include "core/model/World.h"

namespace rainbow::hashlife {

using Children = std::array<Id, 4>; ///< NW, NE, SW, SE.

/// The most squares that are stepped together.
inline constexpr std::size_t batchSize = 32;

/// Some generations, from one of this parity.
struct Stride {
    int generations = 0;
    int parity = 0;
};

/// The bottom of HashLife's tree, where cells are kept and really computed. Leaf 0 is empty. Whatever makes a
/// leaf may throw TableFull.
class Leaves
{
public:
    Leaves() = default;
    virtual ~Leaves() = default;
    Leaves(const Leaves &) = delete;
    Leaves &operator=(const Leaves &) = delete;

    /// A leaf's side is 2^level.
    virtual int level() const = 0;
    /// Cuts a block into leaves, in reading order.
    virtual void cut(const Block &block, Id *leaves) noexcept(false) = 0;
    /// The reverse.
    virtual NodePtr join(const Id *leaves) const = 0;
    /// For each of up to batchSize squares of four leaves, its middle at most a quarter of its side on.
    virtual void stepMiddles(int thread, std::span<const Children> squares, Stride stride,
                             Id *middles) noexcept(false) = 0;

    virtual Id end() const = 0;
    virtual std::size_t bytes() const = 0;
    virtual void makeRoom(ThreadTeam &team) noexcept(false) = 0;
    virtual void keepOnly(const Marks &marks, ThreadTeam &team) noexcept(false) = 0;
};

} // namespace rainbow::hashlife
