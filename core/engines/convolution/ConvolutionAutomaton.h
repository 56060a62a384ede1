#pragma once

#include "core/engines/Automaton.h"
#include "core/engines/convolution/Region.h"

namespace rainbow {

/// The `convolution` engine: Life as image filtering. On an unbounded grid each island of cells has a Region
/// of its own, and all are laid out afresh when a change comes near the edge of one.
class ConvolutionAutomaton : public Automaton
{
public:
    ConvolutionAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    QString engineName() const override { return "convolution"; }
    static QString refusal(const Rule &rule, Inheritance inheritance);
    Pattern snapshot() const override;

private:
    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;
    bool notesBirths() const override { return true; }
    std::vector<PlacedBlock> takeBirths() override;
    bool isCramped(const Region &region) const;

    Region::Game m_game;
    std::vector<Region> m_regions;
    mutable std::optional<Pattern> m_snapshot = Pattern();
};

} // namespace rainbow
