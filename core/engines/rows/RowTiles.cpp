#include "core/engines/rows/RowTiles.h"

namespace rainbow {
namespace {

Rect squareOfTile(Point corner)
{
    return {corner.x, corner.y, blockSide, blockSide};
}

/// `reach` is an int, or a constant for which the copies of the margins are unrolled.
template <class Value, class Reach, class ValuesOf>
void gatherPlane(const RowTile &tile, Reach reach, Value beyondWall, ValuesOf valuesOf, Value *padded)
{
    const std::ptrdiff_t stride = blockSide + 2 * reach;
    Value *out = padded;
    for (std::size_t band = 0; band < 3; ++band) {
        const Value *west = valuesOf(*tile.around[3 * band]);
        const Value *middle = valuesOf(*tile.around[3 * band + 1]);
        const Value *east = valuesOf(*tile.around[3 * band + 2]);
        const int first = band == 0 ? blockSide - reach : 0;
        const int end = band == 2 ? int{reach} : blockSide;
        for (int row = first * blockSide; row < end * blockSide; row += blockSide, out += stride) {
            std::memcpy(out, west + row + blockSide - reach, reach * sizeof(Value));
            std::memcpy(out + reach, middle + row, blockSide * sizeof(Value));
            std::memcpy(out + reach + blockSide, east + row, reach * sizeof(Value));
        }
    }
    for (const RowTile::Seam &seam : tile.seams)
        padded[(seam.y + reach) * stride + seam.x + reach] =
            seam.source ? valuesOf(*seam.source)[seam.index] : beyondWall;
}

} // namespace

RowTiles::RowTiles(Rule rule, bool hasColors) : m_rule(std::move(rule)), m_reach(m_rule.law().reach())
{
    for (RowTile::Plane &plane : m_empty->planes)
        plane.colors.resize(hasColors ? blockArea : 0);
}

RowTile &RowTiles::obtain(Point corner)
{
    std::unique_ptr<RowTile> &tile = m_tiles[corner];
    if (!tile) {
        tile = std::make_unique<RowTile>(*m_empty);
        tile->corner = corner;
        m_extent = m_extent.united(squareOfTile(corner).intersected(Rect::everything()));
    }
    return *tile;
}

void RowTiles::link(RowTile &tile)
{
    if (!tile.near.empty())
        return;
    const auto see = [&](Point corner) {
        RowTile *other = &obtain(corner);
        if (std::ranges::count(tile.near, other) == 0)
            tile.near.push_back(other);
        return other;
    };
    const Rect grid = m_rule.grid().rect();
    for (int place = 0; place < 9; ++place) {
        const Point corner =
            tile.corner + Point{offsetOfBit(place).x * blockSide, offsetOfBit(place).y * blockSide};
        tile.around[place] = grid.intersects(squareOfTile(corner)) ? see(corner) : m_empty.get();
    }
    const Rect seen = squareOfTile(tile.corner).intersected(grid).grown(m_reach);
    if (grid.contains(seen))
        return;
    for (Point position = seen.topLeft(); position.y <= seen.bottom(); ++position.y) {
        for (position.x = seen.x; position.x <= seen.right(); ++position.x) {
            if (grid.contains(position))
                continue;
            const std::optional<Point> cell = m_rule.cellSeenAt(position);
            const Point within = cell ? *cell - blockCorner(*cell) : Point{};
            tile.seams.push_back({static_cast<int>(position.x - tile.corner.x),
                                  static_cast<int>(position.y - tile.corner.y),
                                  cell ? see(blockCorner(*cell)) : nullptr,
                                  static_cast<int>(within.y * blockSide + within.x)});
        }
    }
}

void RowTiles::tidy()
{
    std::erase_if(m_tiles, [this](const auto &entry) {
        const RowTile &tile = *entry.second;
        return tile.wakefulSteps == 0 && tile.bitsNow() == Rows{} &&
               tile.now().states == m_empty->now().states;
    });
    m_extent = {};
    for (const auto &[corner, tile] : m_tiles) {
        tile->near.clear();
        tile->seams.clear();
        m_extent = m_extent.united(squareOfTile(corner).intersected(Rect::everything()));
    }
}

void RowTiles::gather(const RowTile &tile, std::uint8_t *states, Color *colors) const
{
    const auto withReach = [&](auto reach) {
        const std::uint8_t beyondWall = m_rule.law().feelsWalls ? StateRows::wall : 0;
        gatherPlane(
            tile, reach, beyondWall, [](const RowTile &other) { return other.now().states.data(); }, states);
        if (colors)
            gatherPlane(
                tile, reach, black, [](const RowTile &other) { return other.now().colors.data(); }, colors);
    };
    if (m_reach == 1)
        withReach(std::integral_constant<int, 1>());
    else
        withReach(m_reach);
}

} // namespace rainbow
