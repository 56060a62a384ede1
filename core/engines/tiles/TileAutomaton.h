#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/Automaton.h"
#include "core/engines/tiles/TileKernel.h"
#include "core/engines/tiles/TileMap.h"
#include "core/engines/tiles/TileSweep.h"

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
    void beginExposure(const Pattern &earlier) noexcept(false) override;

private:
    /// What one thread found in a step. Threads share nothing that they write.
    struct alignas(64) TileNews {
        void add(Tile &tile, int phase, Directions changes);

        TileMap::Marks awake;
        std::vector<std::pair<Tile *, Directions>>
            followUps; ///< Changed tiles on the rim or by a missing tile.
    };

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;
    bool notesBirths() const override { return true; }
    std::vector<PlacedBlock> takeBirths() override;

    void loadTile(Tile &tile, const NodePtr &block);

    Rows occupied(const Tile &tile) const;
    void copyAcrossSeams(Tile &tile, bool wasEdited);
    TileStep stepAt(int ahead) const;
    void step();
    bool sweep(Generation left);
    Tile::Summary &summaryOf(Tile &tile) const;
    template <class Use>
    void withValues(const Tile &tile, Use use) const;
    void forEachTile(const std::function<void(Tile &)> &visit) const;

    std::array<Circuit, 2> m_circuits; ///< By the generation's parity.
    TileMap m_map;
    mutable ThreadTeam m_team;
    std::vector<TileNews> m_news;
    std::vector<Tile *> m_active;
    TileSweep m_sweep;
    std::optional<Color> m_constantColor = white;
    int m_phase = 0;
    bool m_keepsHistory;
    Pattern m_boundary;
    std::size_t m_stepsUntilTidy = 0; ///< Counted in tiles stepped.
};

} // namespace rainbow
