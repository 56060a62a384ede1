#pragma once

#include "core/model/PointHash.h"
#include "core/model/World.h"

#include <unordered_map>

namespace rainbow {

/// 64×64 cells, a byte each, now and as the step under way leaves them.
struct RowTile {
    struct Plane {
        alignas(64) std::array<std::uint8_t, blockArea> states{};
        std::vector<Color> colors; ///< Empty in a world of one colour.
    };
    /// A place just outside the grid, counted from the tile's corner, and the cell that is seen there.
    struct Seam {
        int x;
        int y;
        const RowTile *source; ///< Null for a wall.
        int index;
    };

    const Plane &now() const { return planes[current]; }
    Plane &next() { return planes[current ^ 1]; }
    const Rows &bitsNow() const { return bits[current]; }

    std::array<Plane, 2> planes;
    std::array<Rows, 2> bits{}; ///< In place of the planes, in a world that is packed.
    int current = 0;
    Point corner;
    int wakefulSteps = 0;
    bool hasChanged = false;
    std::optional<NodePtr> block = NodePtr(); ///< Nothing if it has changed since.
    BlockDraft born;                          ///< For an exposure.

    // These three are filled in by RowTiles::link().
    std::array<const RowTile *, 9> around{}; ///< In reading order; an empty stand-in outside the grid.
    std::vector<Seam> seams;
    std::vector<RowTile *> near; ///< All that it can see, and so all that see it; itself too.
};

/// Owns the tiles of a world, and knows what each of them sees. A missing tile is an empty one that sleeps.
class RowTiles
{
public:
    using Map = std::unordered_map<Point, std::unique_ptr<RowTile>, PointHash>;

    RowTiles(Rule rule, bool hasColors);

    const Map &all() const { return m_tiles; }
    const Rect &extent() const { return m_extent; }
    RowTile &obtain(Point corner);
    /// Makes the tiles that it sees.
    void link(RowTile &tile);
    /// Drops those that are empty and asleep, and all links.
    void tidy();

    /// Copies a linked tile with a margin as wide as the law's reach, in rows of stride().
    void gather(const RowTile &tile, std::uint8_t *states, Color *colors) const;
    int stride() const { return blockSide + 2 * m_reach; }

private:
    Rule m_rule;
    int m_reach;
    std::unique_ptr<RowTile> m_empty = std::make_unique<RowTile>();
    Map m_tiles;
    Rect m_extent;
};

} // namespace rainbow
