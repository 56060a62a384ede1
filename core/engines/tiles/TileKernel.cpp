#include "core/engines/tiles/TileKernel.h"

#include "core/engines/tiles/HistoryPlanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/TileKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/bitwise/BitSquare-inl.h"
#include "core/engines/tiles/TileBirths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

using TileSquare = BitSquare<Row>;
using RowTag = TileSquare::Tag;

HWY_INLINE TileSquare::Strip stripOf(TileSquare::Vector west, TileSquare::Vector center,
                                     TileSquare::Vector east)
{
    return {hn::Or(hn::Add(center, center), hn::ShiftRight<63>(west)), center,
            hn::Or(hn::ShiftRight<1>(center), hn::ShiftLeft<63>(east))};
}

HWY_INLINE void stepBits(const Tile &tile, const TileStep &step, Rows &next)
{
    const RowTag tag;
    const auto rowsToward = [&](int direction) { return tile.around[direction]->live[step.phase].data(); };
    const auto outerRow = [&](int westward, int y) HWY_ATTR {
        return stripOf(hn::Set(tag, rowsToward(westward)[y]), hn::Set(tag, rowsToward(westward + 1)[y]),
                       hn::Set(tag, rowsToward(westward + 2)[y]));
    };
    const auto stripAt = [tag, west = rowsToward(3), center = tile.live[step.phase].data(),
                          east = rowsToward(5)](int y) HWY_ATTR {
        return stripOf(hn::Load(tag, west + y), hn::Load(tag, center + y), hn::Load(tag, east + y));
    };
    TileSquare::step(*step.circuit, outerRow(0, blockSide - 1), stripAt, outerRow(6, 0), next.data());
}

/// Dying cells cannot be born, and grow one state older, as do the live cells that fail to survive.
HWY_INLINE void ageCells(Tile &tile, const TileStep &step, Rows &next)
{
    const RowTag tag;
    const auto none = hn::Zero(tag);
    const unsigned oldest = step.states - 2;
    auto anyDying = none;
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        auto dying = none;
        auto goesOn = none;
        for (std::size_t bit = 0; bit < tile.planes.size(); ++bit) {
            const auto plane = hn::LoadU(tag, &tile.planes[bit][y]);
            dying = hn::Or(dying, plane);
            goesOn = hn::Or(goesOn, (oldest >> bit) & 1 ? hn::Not(plane) : plane);
        }
        const auto lives = hn::AndNot(dying, hn::Load(tag, &next[y]));
        hn::Store(lives, tag, &next[y]);
        auto carry = hn::Or(dying, hn::AndNot(lives, hn::Load(tag, &tile.live[step.phase][y])));
        if (tile.inside)
            carry = hn::And(carry, hn::LoadU(tag, &(*tile.inside)[y]));
        anyDying = hn::Or(anyDying, carry);
        for (Rows &plane : tile.planes) {
            const auto before = hn::LoadU(tag, &plane[y]);
            hn::StoreU(hn::And(goesOn, hn::Xor(before, carry)), tag, &plane[y]);
            carry = hn::And(carry, before);
        }
    }
    if (!hn::AllTrue(tag, hn::Eq(anyDying, none)))
        tile.planeSteps = 3;
}

HWY_INLINE void recordHistory(Tile &tile, const TileStep &step, Rows &next)
{
    const RowTag tag;
    auto changed = hn::Zero(tag);
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const auto load = [&](HistoryPlane plane) HWY_ATTR { return hn::LoadU(tag, &tile.planes[plane][y]); };
        const auto barred =
            hn::Or(load(Boundary), hn::And(load(ByBoundary), hn::Load(tag, &tile.live[step.phase][y])));
        auto lives = hn::AndNot(barred, hn::Load(tag, &next[y]));
        if (tile.inside)
            lives = hn::And(lives, hn::LoadU(tag, &(*tile.inside)[y]));
        changed = hn::Or3(changed, hn::AndNot(load(Touched), lives), hn::AndNot(lives, load(FromStart)));
        hn::Store(lives, tag, &next[y]);
        hn::StoreU(hn::Or(load(Touched), lives), tag, &tile.planes[Touched][y]);
        hn::StoreU(hn::And(load(FromStart), lives), tag, &tile.planes[FromStart][y]);
    }
    if (!hn::AllTrue(tag, hn::Eq(changed, hn::Zero(tag))))
        tile.planeSteps = 3;
}

HWY_INLINE void noteBirths(Tile &tile, const TileStep &step, const Rows &next)
{
    const RowTag tag;
    if (!tile.born)
        tile.born = std::make_unique<Rows>();
    Row *noted = tile.born->data();
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const auto born = hn::AndNot(hn::Load(tag, &tile.live[step.phase][y]), hn::Load(tag, &next[y]));
        hn::StoreU(hn::Or(born, hn::LoadU(tag, noted + y)), tag, noted + y);
    }
}

HWY_INLINE Directions acrossRow(Row changed)
{
    return static_cast<Directions>((changed & 1) | Row{changed != 0} << 1 | (changed >> 63) << 2);
}

/// Stores `next` over the generation before last, and tells which tiles can see a difference.
HWY_INLINE Directions commit(const Rows &next, Rows &stored)
{
    const RowTag tag;
    const Directions ends = acrossRow(next.front() ^ stored.front()) | acrossRow(next.back() ^ stored.back())
                                                                           << 6;
    auto changed = hn::Zero(tag);
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const auto rows = hn::Load(tag, &next[y]);
        changed = hn::Or(changed, hn::Xor(rows, hn::Load(tag, &stored[y])));
        hn::Store(rows, tag, &stored[y]);
    }
    const auto any = [&](Row columns) HWY_ATTR {
        return Directions{!hn::AllTrue(tag, hn::Eq(hn::And(changed, hn::Set(tag, columns)), hn::Zero(tag)))};
    };
    return ends | any(1) << 3 | any(~Row{0}) << 4 | any(Row{1} << 63) << 5;
}

/// Calls use(next) with the cells that are about to be stored.
template <class Use>
HWY_INLINE Directions stepTile(Tile &tile, const TileStep &step, Use use)
{
    Rows &stored = tile.live[step.phase ^ 1];
    alignas(64) Rows next;
    stepBits(tile, step, next);
    if (step.keepsHistory)
        recordHistory(tile, step, next);
    else if (step.states > 2)
        ageCells(tile, step, next);
    if (tile.inside)
        std::transform(next.begin(), next.end(), tile.inside->begin(), next.begin(), std::bit_and());

    use(next);
    if (step.notesBirths)
        noteBirths(tile, step, next);
    if (tile.inside) {
        for (int y = 0; y < blockSide; ++y)
            next[y] |= stored[y] & ~(*tile.inside)[y];
    }
    Directions changes = commit(next, stored);
    if (tile.editedSteps) {
        --tile.editedSteps;
        changes = allDirections;
    }
    if (tile.planeSteps) {
        --tile.planeSteps;
        changes |= selfDirection;
    }
    return changes;
}

/// Colours push the bitmaps out of the cache between one generation and the next.
HWY_INLINE void prefetchBitmaps(const Tile &tile)
{
    const auto *start = reinterpret_cast<const char *>(&tile);
    for (const char *line = start; line <= reinterpret_cast<const char *>(&tile.planes); line += 64)
        __builtin_prefetch(line);
}

HWY_NOINLINE void stepColoredTiles(const TileStep &step, std::span<Tile *const> tiles, Directions *changes)
{
    Births births;
    while (!tiles.empty()) {
        std::size_t count = 0;
        for (; count < std::min(tiles.size(), tilesPerBatch) && births.hasRoomForTile(); ++count) {
            Tile &tile = *tiles[count];
            prefetchBitmaps(*tiles[std::min(count + 2, tiles.size() - 1)]);
            changes[count] = stepTile(
                tile, step, [&](const Rows &next) HWY_ATTR { births.add(count, tile, step.phase, next); });
        }
        births.color(step, tiles.first(count), changes);
        changes += count;
        tiles = tiles.subspan(count);
    }
}

void stepTilesFor(const TileStep &step, std::span<Tile *const> tiles, Directions *changes)
{
    if (step.inheritance != Inheritance::None) {
        stepColoredTiles(step, tiles, changes);
        return;
    }
    for (Tile *tile : tiles)
        *changes++ = stepTile(*tile, step, [](const Rows &) {});
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(stepTilesFor);

void stepTiles(const TileStep &step, std::span<Tile *const> tiles, Directions *changes)
{
    HWY_DYNAMIC_DISPATCH(stepTilesFor)(step, tiles, changes);
}

} // namespace rainbow
#endif
