#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/Automaton.h"
#include "core/engines/rows/PackedBlocks.h"
#include "core/engines/rows/RowStepper.h"

namespace rainbow {

/// The `tiles` engine for laws that step rows: blocks, particles, cycles and lines. A tile is copied with its
/// margin and stepped whole. It sleeps once nothing that it sees has changed for two steps.
class RowTileAutomaton : public Automaton
{
public:
    RowTileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    /// Whether loading these cells would take at most `limit` bytes.
    static bool fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit);

    QString engineName() const override { return "tiles"; }
    Pattern snapshot() const override;

private:
    /// A thread's copy of a tile with its margin.
    struct Padded {
        std::vector<std::uint8_t> states;
        std::vector<Color> colors;
    };

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;
    bool notesBirths() const override { return true; }
    std::vector<PlacedBlock> takeBirths() override;

    bool isPacked() const { return m_packed && m_constantColor; }
    NodePtr blockOf(const RowTile &tile) const;
    Cell cellAt(const RowTile::Plane &plane, int index) const;
    void wakeAround(RowTile &tile);
    void wakeAll(const Rect &area);
    void wakeRow(Coord row);
    void step(std::optional<Coord> onlyRow);
    void stepTile(RowTile &tile, std::optional<Coord> onlyRow, Padded &padded) const;
    void stepPacked(RowTile &tile) const;
    void clearOutsideGrid(RowTile &tile) const;
    void noteBirths(RowTile &tile) const;

    RowStepper m_stepper;
    std::optional<PackedBlocks> m_packed;
    RowTiles m_tiles;
    mutable ThreadTeam m_team;
    std::vector<Padded> m_padded; ///< By thread.
    std::vector<RowTile *> m_awake;
    std::optional<Color> m_constantColor = white;
    std::size_t m_tilesUntilTidy = 0;
};

} // namespace rainbow
