#pragma once

#include "core/model/rule/RowLaw.h"
#include "core/model/rule/StateStyles.h"

namespace rainbow {

/// A cell goes on to the next of a ring of states if enough cells near it are in that state.
struct CyclicLaw final : RowLaw {
    struct Recipe {
        int range;
        int threshold;
        int states;
        bool isDiamond;
        bool testsOnlyZero; ///< Greenberg and Hastings's rule: any other state always goes on.
    };

    explicit CyclicLaw(const Recipe &recipe) noexcept(false);

    void stepRows(const StateRows &rows, std::uint8_t *next) const override;
    int range() const override { return m_recipe.range; }
    int reach() const override { return m_recipe.range; }
    bool isLocal() const override { return m_recipe.range == 1; }
    bool fillsEmptySpace() const override { return false; }
    std::vector<Point> parentOffsets(Generation, int) const override { return m_offsets; }
    QString inWords() const override;
    std::vector<LawSetting> settings() const override;
    QString spelledWith(const std::vector<int> &values) const override;
    const StateStyles *styles() const override { return &m_styles; }

private:
    Recipe m_recipe;
    std::vector<Point> m_offsets;
    StateStyles m_styles;
};

/// `R2/T4/C4/NM`, with an optional `/GH`. Null for other text.
LawPtr parseCyclic(const QString &text) noexcept(false);

} // namespace rainbow
