#pragma once

#include "core/model/pattern/PatternNode.h"

// The `tiles` engine keeps a world as a sparse set of 64×64 tiles.
//
// A tile holds its live cells twice, for even and odd steps ("phases"). A step overwrites the generation
// before last, and so sees for free whether the tile repeats with period 1 or 2. If it does, and so do the
// borders of its neighbours, it sleeps: both phases are already right.
//
// Colours are held once and updated in place, at births only: parents are live and the newborn was dead,
// so nothing that a step reads is written. A dead cell keeps its last colour, so a birth that finds its own
// colour there repeats too. A world of one colour has no colour planes at all.

namespace rainbow {

/// Which tiles of a 3×3 square must be stepped next, as the bits of a Neighborhood.
using Directions = unsigned;
inline constexpr Directions selfDirection = 1U << 4;
inline constexpr Directions allDirections = 0x1ff;

/// A cell on the grid's rim, and a place just outside at which it is seen.
struct SeamLink {
    Point image;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::array<bool, 2> isCopied{}; ///< By phase: whether the image is live.
};

struct alignas(64) Tile {
    using Colors = std::array<Color, blockArea>;

    /// What has been worked out about one phase since it last changed.
    struct Summary {
        int population = 0;
        Rect bounds;
        NodePtr block; ///< Made on demand.
    };

    std::array<Rows, 2> live{};
    std::array<Tile *, 9> around{}; ///< In reading order, itself in the middle; an empty stand-in if missing.
    std::array<std::uint32_t, 9> aroundIndex{};
    std::uint16_t missing = 0;    ///< The Directions in which a tile could be made, and is not there.
    std::uint8_t editedSteps = 0; ///< Steps for which it wakes all around, since an edit broke the history.
    std::uint8_t planeSteps = 0;  ///< Steps for which it stays awake, since its planes changed.
    std::array<bool, 2> isSummarized{};
    bool isOnRim = false;
    std::array<bool, 2> isDue{};  ///< By phase, during a TileSweep: whether it must be stepped.
    std::unique_ptr<Rows> inside; ///< Only where the grid's edge cuts the tile. Cells outside are images.
    std::vector<Rows> planes; ///< A dying cell's state less one, one bitmap a bit; or see HistoryPlanes.h.

    Point corner;
    std::vector<SeamLink> seamLinks;
    std::array<Summary, 2> summaries;
    std::unique_ptr<Rows> born; ///< For an exposure: where cells were born since it was last taken.

    std::uint32_t index() const { return aroundIndex[4]; }
    /// Not in a world of one colour. They follow the tile in memory, so finding them costs no cache miss.
    Colors &colors() { return *std::launder(reinterpret_cast<Colors *>(this + 1)); }
    const Colors &colors() const { return *std::launder(reinterpret_cast<const Colors *>(this + 1)); }

    /// The cells that are live or in the first `planeCount` planes, without images.
    Rows occupied(int phase, std::size_t planeCount) const;
    unsigned stateAt(int x, int y) const
    {
        unsigned age = 0;
        for (std::size_t bit = 0; bit < planes.size(); ++bit)
            age |= ((planes[bit][y] >> x) & 1) << bit;
        return age + 1;
    }
    bool isEmpty() const;
};

} // namespace rainbow
