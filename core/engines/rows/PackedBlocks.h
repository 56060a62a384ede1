#pragma once

#include "core/engines/rows/RowTiles.h"

namespace rainbow {

/// Steps a Margolus rule of two states at a bit a cell, for a world that has no colours to work out.
class PackedBlocks
{
public:
    static constexpr int mostLanes = 8;
    /// One step, as masks for that many rows in turn.
    struct Step {
        using Masks = std::array<Row, mostLanes>;

        /// The cells that live on, by how each sees its block: itself, beside, upright and across.
        std::array<Masks, 16> lives{};
        Masks isTop{};
        Row isLeft = 0;
    };

    /// Nothing for any other rule.
    static std::optional<PackedBlocks> of(const Rule &rule);

    /// Of a linked tile, from its bits and those of the tiles that it sees.
    Rows stepped(const RowTile &tile, Generation generation) const;

private:
    std::array<Step, 2> m_steps; ///< By the generation's parity.
};

} // namespace rainbow
