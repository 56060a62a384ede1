#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/DenseAutomaton.h"
#include "core/engines/convolution/ConvolutionRows.h"
#include "core/model/InheritanceKinds.h"

namespace rainbow {

/// The `convolution` engine: Life as image filtering.
///
/// The world is a plane of states and one of colours, each with a margin as wide as the range, into which
/// the cells beyond a seam are copied. A step builds a summed-area table of the live cells, so that any
/// rectangle of equal weights costs four look-ups: a square kernel is one rectangle at any range, and any
/// other is a few. The same tables over the colour channels give the parents' sums at each birth.
/// The tables cover one band of rows at a time, so that they stay in the cache and each thread has its own.
class ConvolutionAutomaton : public DenseAutomaton
{
public:
    ConvolutionAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    QString engineName() const override { return "convolution"; }
    static QString refusal(const Rule &rule, Inheritance inheritance);

private:
    struct Tables {
        std::vector<LiveCount> live;
        std::vector<LiveCount> weighed;                     ///< Of the states' weights, if they have any.
        std::vector<std::uint8_t> oddRow;                   ///< A row as the upside-down kernel leaves it.
        std::array<std::vector<std::uint32_t>, 3> channels; ///< Red, green and blue.
        std::array<std::vector<std::uint32_t>, 2>
            extremes; ///< Each parent's greatest channel, and its least.
    };

    struct Filter {
        std::vector<WeightBox> boxes;
        std::vector<WeightBox> parentBoxes;
        std::vector<int> stateWeights;
        std::uint32_t ownWeight = 0;
        std::vector<Threshold> thresholds;
        bool isNarrow = false;
    };

    Capacity capacity() const override
    {
        // Two states and a colour, and a byte or two for the tables, which cover only a band.
        return {Coord{16384} * 16384, inheritance() == Inheritance::None ? 3 : 8};
    }
    void rebuild(const Pattern &cells) noexcept(false) override;
    void step() override;
    void readRow(Point start, std::span<Cell> row) const override;

    std::size_t indexOf(Point position) const;
    Filter filterOf(Kernel kernel) const;
    void prepareFilters();
    const Filter &filterAt(bool isOddPlace) const { return m_filters[generation() & 1][isOddPlace ? 1 : 0]; }
    void findSeams();
    void sumTables(std::size_t first, std::size_t size, Tables &tables) const;
    void stepBand(std::size_t firstRow, std::size_t rows, Tables &tables);
    Color newbornColor(std::size_t index, const Filter &filter, const Tables &tables,
                       std::size_t entry) const;

    const InheritanceKind &m_kind;
    ThreadTeam m_team;
    Rect m_stored; ///< area() and its margin, with one more row and column at the top left for the tables.
    std::vector<std::uint8_t> m_states;
    std::vector<std::uint8_t> m_nextStates;
    std::optional<Color> m_constantColor;
    std::vector<Color> m_colors;
    std::vector<Tables> m_tables;                             ///< By thread.
    std::vector<std::pair<std::size_t, std::size_t>> m_seams; ///< A place in the margin, and its source.
    std::array<std::array<Filter, 2>, 2> m_filters; ///< By the generation's parity, and the place's.
};

} // namespace rainbow
