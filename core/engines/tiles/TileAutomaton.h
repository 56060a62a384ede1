#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/Automaton.h"
#include "core/engines/tiles/TileKernel.h"
#include "core/engines/tiles/TileMap.h"

namespace rainbow {

/// The `tiles` engine, for Life and its kin at range 1, and History, on any grid. Tile.h explains the data.
///
/// Seams cost the kernel nothing: between steps, each changed cell of the rim is copied to its images just
/// outside the grid, where the kernel reads them as ordinary neighbours and leaves them alone.
class TileAutomaton : public Automaton
{
public:
    TileAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    static bool runs(const Law &law);
    /// Whether loading these cells would take at most `limit` bytes.
    static bool fits(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit);

    QString engineName() const override { return "tiles"; }
    Pattern snapshot() const override;
    Population population() const override;
    Rect bounds() const override;
    void sample(const Viewport &viewport, Samples &samples) const override;

private:
    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;

    void loadTile(Tile &tile, const NodePtr &block);

    Rows occupied(const Tile &tile) const;
    void copyAcrossSeams(Tile &tile, bool wasEdited);
    void step();
    Tile::Summary &summaryOf(Tile &tile) const;
    template <class Use>
    void withValues(const Tile &tile, Use use) const;
    void forEachTile(const std::function<void(Tile &)> &visit) const;

    std::array<Circuit, 2> m_circuits; ///< By the generation's parity.
    TileMap m_map;
    mutable ThreadTeam m_team;
    std::vector<TileNews> m_news;
    std::vector<Tile *> m_active;
    std::optional<Color> m_constantColor = white;
    int m_phase = 0;
    bool m_keepsHistory;
    Pattern m_boundary;
    std::size_t m_stepsUntilTidy = 0; ///< Counted in tiles stepped.
};

} // namespace rainbow
