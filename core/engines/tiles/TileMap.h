#pragma once

#include "core/base/PageBuffer.h"
#include "core/engines/tiles/Tile.h"
#include "core/model/Grid.h"
#include "core/model/PointHash.h"

#include <unordered_map>

namespace rainbow {

/// Owns the tiles, links them to their neighbours, and knows which are awake. A missing tile is the same
/// as an empty one that sleeps.
class TileMap
{
public:
    /// One bit for each tile, by index.
    using Marks = std::vector<std::uint64_t>;
    /// Ends a tile's life; its memory is the map's.
    struct Destroy {
        void operator()(Tile *tile) const { std::destroy_at(tile); }
    };
    using TilePtr = std::unique_ptr<Tile, Destroy>;

    TileMap(const Grid &grid, int planeCount);
    /// Drops every tile, and says whether new ones have colours.
    void clear(bool hasColors);

    /// By index. The first is the empty stand-in for missing tiles.
    const std::vector<TilePtr> &tiles() const { return m_tiles; }
    Tile &obtain(Point corner);
    /// The smallest rectangle of tiles that holds all that were made since the last tidy().
    const Rect &extent() const { return m_extent; }

    /// Makes the tiles that are missing in those directions.
    void wake(Tile &tile, Directions directions);
    Marks &awake() { return m_awake; }
    void listAwake(std::vector<Tile *> &list) const;

    /// Drops empty sleeping tiles, and puts the rest in reading order so that neighbours share a thread.
    void tidy();

private:
    Tile &addTile();
    void link(Tile &tile);
    void describeEdges(Tile &tile) const;
    bool isAwake(const Tile &tile) const { return (m_awake[tile.index() / 64] >> (tile.index() % 64)) & 1; }
    void mark(const Tile &tile) { m_awake[tile.index() / 64] |= std::uint64_t{1} << (tile.index() % 64); }

    Grid m_grid;
    int m_planeCount;
    bool m_hasColors = false;
    std::vector<PageBuffer> m_pages; ///< Cut into slots, each for a tile and then its colours.
    std::vector<void *> m_freeSlots;
    std::vector<TilePtr> m_tiles;
    std::unordered_map<Point, Tile *, PointHash> m_byCorner;
    Marks m_awake;
    Rect m_extent;
};

} // namespace rainbow
