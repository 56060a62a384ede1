#pragma once

#include "core/engines/Automaton.h"
#include "core/engines/convolution/Field.h"

namespace rainbow {

/// The `convolution` engine: Life as image filtering. On an unbounded grid each island of cells has a Field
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
    bool isCramped(const Field &field) const;

    Field::Game m_game;
    std::vector<Field> m_fields;
    mutable std::optional<Pattern> m_snapshot = Pattern();
};

} // namespace rainbow
