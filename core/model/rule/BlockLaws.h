#pragma once

#include "core/model/rule/RowKernels.h"
#include "core/model/rule/RowLaw.h"
#include "core/model/rule/StateStyles.h"

namespace rainbow {

/// A law of one table of sixteen entries; or of two, for the steps from even and from odd generations.
struct SixteenLaw : RowLaw {
    using Tables = std::array<NibbleTable, 2>;

    Tables stated;

    bool isLocal() const final { return false; }
    bool bearsOrphans() const final { return fillsEmptySpace(); }
    std::vector<LawSetting> settings() const final;
    QString spelledWith(const std::vector<int> &values) const final;

protected:
    explicit SixteenLaw(const Tables &tables) : stated(tables) {}

    virtual QString spelled(const NibbleTable &table) const = 0;
    /// Of an entry's index, or of its value.
    virtual QString pictureOf(int value, bool isResult) const = 0;
    QString spelled(const Tables &tables) const;
    QString wordsOnTime() const;
};

/// Margolus's blocks of 2×2, whose cuts shift by one cell after each step.
struct MargolusLaw final : SixteenLaw {
    /// With `mcellStates`, the table is taken literally, and any state above 1 is a wall. Otherwise, where it
    /// would make empty space flash, the cells are those that differ from the background.
    MargolusLaw(const Tables &tables, std::optional<int> mcellStates);

    void stepRows(const StateRows &rows, std::uint8_t *next) const override;
    int periodInTime() const override { return 2; }
    int periodInSpace() const override { return 2; }
    bool fillsEmptySpace() const override { return m_steps[0][0] || m_steps[1][0]; }
    std::vector<Point> parentOffsets(Generation generation, int phase) const override;
    QString refusalOf(const Grid &grid) const override;
    LawPtr reversed() const override;
    bool cutsBlocks() const override { return true; }
    Point cornerAtOrBefore(Point place, Generation generation) const override;
    QString inWords() const override;

private:
    using SixteenLaw::spelled;
    QString spelled(const NibbleTable &table) const override;
    QString pictureOf(int value, bool isResult) const override;

    std::optional<int> m_mcellStates;
    Tables m_steps;
};

/// A partitioned automaton: a cell's four bits are particles, which each move to a neighbour and meet there.
struct PartitionedLaw final : SixteenLaw {
    explicit PartitionedLaw(const Tables &tables);

    void stepRows(const StateRows &rows, std::uint8_t *next) const override;
    int periodInTime() const override { return stated[0] == stated[1] ? 1 : 2; }
    bool fillsEmptySpace() const override { return false; }
    bool isParent(unsigned state, Point offset, Generation generation) const override;
    LawPtr reversed() const override;
    QString inWords() const override;
    const StateStyles *styles() const override { return &m_styles; }

private:
    using SixteenLaw::spelled;
    QString spelled(const NibbleTable &table) const override;
    QString pictureOf(int value, bool isResult) const override;

    Tables m_before; ///< What is done to each cell before its particles move,
    Tables m_after;  ///< and after.
    StateStyles m_styles = StateStyles::unnamed(16);
};

/// `M0,8,…` or `MS,D0;8;…`, with MCell's `/n`; or `2PCA4,0,2,…`; or two of a kind around `|`. Null for other
/// text.
LawPtr parseBlocks(const QString &text) noexcept(false);

} // namespace rainbow
