#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/convolution/Filter.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Pattern.h"
#include "core/model/Rule.h"

namespace rainbow {

/// One rectangle of a world under the `convolution` engine: a plane of states and one of colours, each with a
/// margin as wide as the range, into which the cells beyond a seam are copied.
///
/// A step builds a summed-area table of the live cells, so that any rectangle of equal weights costs four
/// look-ups. The same tables over the colour channels give the parents' sums at each birth. The tables cover
/// one band of rows at a time, and only the cells within range of the last step's changes.
class Region
{
public:
    /// A thread's working memory.
    struct Tables {
        std::vector<LiveCount> live;
        std::vector<LiveCount> weighed;                     ///< Of the states' weights, if they have any.
        std::vector<std::uint8_t> oddRows;                  ///< A band as the upside-down kernel leaves it.
        std::array<std::vector<std::uint32_t>, 3> channels; ///< Red, green and blue.
        std::array<std::vector<std::uint32_t>, 2>
            extremes; ///< Each parent's greatest channel, and its least.
    };

    /// What the regions of a world share.
    struct Game {
        Rule rule;
        Inheritance inheritance;
        const InheritanceKind &kind;
        bool alternates;
        std::array<Filter, 4> filters; ///< By twice the generation's parity, plus the place's.
        std::optional<Color> constantColor;
        ThreadTeam team;
        std::vector<Tables> tables; ///< By thread.
        bool notesBirths = false;
    };

    Region(Game &game, const Rect &area, std::span<const PlacedBlock> blocks);

    const Rect &area() const { return m_area; }
    /// The bounds of what the last step changed.
    const Rect &changed() const { return m_changed; }
    void step(Generation generation);
    void addBlocksTo(std::vector<PlacedBlock> &blocks) const;
    /// Gives up the places at which cells were born, in state 1 and in the last colour born there.
    void moveBirthsTo(std::vector<PlacedBlock> &blocks);

private:
    struct Seam {
        std::size_t source;
        std::uint32_t x; ///< In the margin.
        std::uint32_t y;
    };

    std::size_t indexOf(Point position) const
    {
        return (position.y - m_stored.y) * m_stored.width + (position.x - m_stored.x);
    }
    void findSeams();
    void addBlocksOf(const std::vector<std::uint8_t> &plane, std::vector<PlacedBlock> &blocks) const;
    void noteBirths(const Rect &work);
    void copyAcrossSeams();
    void markChanged(const Rect &stored);
    Rect workIn(Coord top, Coord bottom) const;
    void sumTables(std::size_t first, std::size_t width, std::size_t rows, Tables &tables) const;
    void stepBand(const Rect &work, Tables &tables);

    Color newbornColor(std::size_t index, int filter, const Tables &tables, std::size_t entry) const;

    Game &m_game;
    Coord m_reach;
    Rect m_area;
    Rect m_stored; ///< The area and its margin, with one more row and column at the top left for the tables.
    Rect m_changed;
    Rect m_visited; ///< The bounds of every cell that it has held.
    int m_parity = 0;
    std::vector<std::uint8_t> m_born; ///< For an exposure; otherwise empty.
    std::vector<std::uint8_t> m_states;
    std::vector<std::uint8_t> m_nextStates; ///< The same as m_states, but for what has just changed.
    std::vector<Color> m_colors;
    std::vector<Stretch> m_changes; ///< By stored row.
    std::vector<Rect> m_bands;      ///< The work of a step, counted from the stored corner.
    std::vector<Seam> m_seams;
    std::array<std::vector<WeightBox>, 4> m_boxes; ///< As the game's filters.
    std::array<std::vector<WeightBox>, 4> m_parentBoxes;
};

} // namespace rainbow
