#include "core/engines/tiles/TileMap.h"

#include "core/model/rule/Neighborhood.h"

namespace rainbow {
namespace {

Rect squareAt(Point corner)
{
    return {corner.x, corner.y, blockSide, blockSide};
}

Point cornerToward(const Tile &tile, int direction)
{
    return tile.corner + Point{offsetOfBit(direction).x * blockSide, offsetOfBit(direction).y * blockSide};
}

} // namespace

TileMap::TileMap(const Grid &grid, int planeCount) : m_grid(grid), m_planeCount(planeCount)
{
    clear(false);
}

void TileMap::clear(bool hasColors)
{
    m_byCorner.clear();
    m_tiles.clear();
    m_freeSlots.clear();
    m_pages.clear();
    m_awake.assign(1, 0);
    m_extent = {};
    m_hasColors = hasColors;
    addTile().planes.resize(m_planeCount);
}

Tile &TileMap::addTile()
{
    if (m_freeSlots.empty()) {
        const std::size_t slotBytes = sizeof(Tile) + (m_hasColors ? sizeof(Tile::Colors) : 0);
        // A small world stays small.
        const bool isLarge = m_tiles.size() * slotBytes > PageBuffer::hugePageBytes / 8;
        const PageBuffer &page = m_pages.emplace_back(isLarge ? PageBuffer::hugePageBytes : 4 * slotBytes);
        for (std::size_t slot = page.size() / slotBytes; slot-- > 0;)
            m_freeSlots.push_back(page.as<char>() + slot * slotBytes);
    }
    Tile *tile = m_tiles.emplace_back(TilePtr(new (m_freeSlots.back()) Tile)).get();
    m_freeSlots.pop_back();
    if (m_hasColors)
        new (tile + 1) Tile::Colors{};
    return *tile;
}

Tile &TileMap::obtain(Point corner)
{
    if (const auto found = m_byCorner.find(corner); found != m_byCorner.end())
        return *found->second;
    Tile &tile = addTile();
    tile.corner = corner;
    tile.aroundIndex[4] = m_tiles.size() - 1;
    tile.planes.resize(m_planeCount);
    m_byCorner[corner] = &tile;
    m_awake.resize(m_tiles.size() / 64 + 1);
    m_extent = m_extent.united(squareAt(corner).intersected(Rect::everything()));
    describeEdges(tile);
    link(tile);
    return tile;
}

void TileMap::link(Tile &tile)
{
    for (int direction = 0; direction < 9; ++direction) {
        const Point corner = cornerToward(tile, direction);
        const auto found = m_byCorner.find(corner);
        Tile &other = found == m_byCorner.end() ? *m_tiles[0] : *found->second;
        tile.around[direction] = &other;
        tile.aroundIndex[direction] = other.index();
        if (found == m_byCorner.end()) {
            tile.missing |= m_grid.rect().intersects(squareAt(corner)) ? 1U << direction : 0;
            continue;
        }
        other.around[8 - direction] = &tile;
        other.aroundIndex[8 - direction] = tile.index();
        other.missing &= ~(1U << (8 - direction));
    }
}

void TileMap::describeEdges(Tile &tile) const
{
    const Rect area = m_grid.rect();
    const Rect inner = area.grown(-1);
    if (std::min(area.width, area.height) > 2 && inner.contains(squareAt(tile.corner)))
        return;
    const Rows inside = blockMask(tile.corner, area);
    if (!area.contains(squareAt(tile.corner)))
        tile.inside = std::make_unique<Rows>(inside);
    if (!m_grid.hasSeams())
        return;
    for (std::uint8_t y = 0; y < blockSide; ++y) {
        const Coord row = tile.corner.y + y;
        forEachBit(inside[y], [&](int x) {
            const Coord column = tile.corner.x + x;
            if (row != area.y && row != area.bottom() && column != area.x && column != area.right())
                return;
            for (const Point image : m_grid.imagesOf({column, row}))
                tile.seamLinks.push_back({image, static_cast<std::uint8_t>(x), y});
        });
    }
    tile.isOnRim = !tile.seamLinks.empty();
}

void TileMap::wake(Tile &tile, Directions directions)
{
    forEachBit(directions & tile.missing, [&](int direction) { obtain(cornerToward(tile, direction)); });
    forEachBit(directions, [&](int direction) { mark(*tile.around[direction]); });
}

void TileMap::listAwake(std::vector<Tile *> &list) const
{
    list.clear();
    for (std::size_t word = 0; word < m_awake.size(); ++word)
        forEachBit(m_awake[word] & ~std::uint64_t{word == 0},
                   [&](int bit) { list.push_back(m_tiles[word * 64 + bit].get()); });
}

void TileMap::tidy()
{
    std::vector<Tile *> awakeTiles;
    for (std::size_t i = 1; i < m_tiles.size(); ++i) {
        Tile &tile = *m_tiles[i];
        if (isAwake(tile)) {
            awakeTiles.push_back(&tile);
        } else if (tile.isEmpty()) {
            const bool isInGrid = m_grid.rect().intersects(squareAt(tile.corner));
            for (int direction = 0; direction < 9; ++direction) {
                Tile &other = *tile.around[direction];
                other.around[8 - direction] = m_tiles[0].get();
                other.missing |= isInGrid ? 1U << (8 - direction) : 0;
            }
            m_byCorner.erase(tile.corner);
            m_freeSlots.push_back(&tile);
            m_tiles[i].reset();
        }
    }
    std::erase(m_tiles, nullptr);
    std::sort(m_tiles.begin() + 1, m_tiles.end(),
              [](const auto &a, const auto &b) { return a->corner < b->corner; });

    m_extent = {};
    for (std::size_t i = 1; i < m_tiles.size(); ++i) {
        m_tiles[i]->aroundIndex[4] = i;
        m_extent = m_extent.united(squareAt(m_tiles[i]->corner).intersected(Rect::everything()));
    }
    for (std::size_t i = 1; i < m_tiles.size(); ++i)
        std::ranges::transform(m_tiles[i]->around, m_tiles[i]->aroundIndex.begin(), &Tile::index);
    m_awake.assign(m_tiles.size() / 64 + 1, 0);
    for (const Tile *tile : awakeTiles)
        mark(*tile);
}

} // namespace rainbow
