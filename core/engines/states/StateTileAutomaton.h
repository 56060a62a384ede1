#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/Automaton.h"
#include "core/engines/states/StateStepper.h"
#include "core/model/PointHash.h"

#include <unordered_map>

namespace rainbow {

/// The `tiles` engine for laws with states of their own, on any grid. It looks only at the cells beside a
/// change.
///
/// A tile has a margin of one cell, which holds copies of its neighbours' edges, so that threads step tiles
/// apart. Between steps, each change at an edge is copied to the margins that show it, and across the grid's
/// seams.
class StateTileAutomaton : public Automaton
{
public:
    StateTileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    /// Whether loading these cells would take at most `limit` bytes.
    static bool fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit);

    QString engineName() const override { return "tiles"; }
    Pattern snapshot() const override;

private:
    static constexpr int stride = blockSide + 2;

    struct Tile {
        Point corner;
        Rows marked{}; ///< The cells to step next.
        bool isQueued = false;
        bool isOnRim = false;            ///< The grid's edge touches it or cuts it, or it lies outside.
        std::array<Tile *, 9> around{};  ///< In reading order; null until it is needed.
        std::vector<std::uint16_t> news; ///< The changed cells that are seen elsewhere, as y * 64 + x.
        std::optional<NodePtr> block = NodePtr(); ///< Nothing if it has changed since.
        std::array<std::uint8_t, stride * stride + StatePlane::spare> states{};
        std::vector<Color> colors;
        BlockDraft born; ///< For an exposure.
        std::unordered_map<int, std::vector<Point>>
            images; ///< Of the cells on the grid's rim, as they are needed.
    };

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;
    bool notesBirths() const override { return true; }
    std::vector<PlacedBlock> takeBirths() override;

    static int indexOf(int x, int y) { return (y + 1) * stride + x + 1; }
    Cell cellAt(const Tile &tile, int x, int y) const;
    const NodePtr &blockOf(Tile &tile) const;
    Tile &obtain(Point corner);
    void queue(Tile &tile);
    void write(Tile &tile, int x, int y, Cell cell);
    void writeWithMargins(Tile &tile, int x, int y, Cell cell);
    void publish(Tile &tile, int x, int y, Cell cell);
    void loadTile(Tile &tile, const NodePtr &block);
    void wakeEmptySpace();
    void stepTile(Tile &tile) const;
    void noteBirths(Tile &tile) const;
    void dropEmptyTiles();

    StateStepper m_stepper;
    mutable ThreadTeam m_team;
    std::unordered_map<Point, std::unique_ptr<Tile>, PointHash> m_tiles;
    std::vector<Tile *> m_queue;
    std::optional<Color> m_constantColor = white;
    Rect m_extent;
    std::size_t m_tilesUntilTidy = 0;
};

} // namespace rainbow
