#pragma once

#include "core/model/Grid.h"
#include "core/model/Result.h"
#include "core/model/rule/Law.h"

#include <array>
#include <memory>

namespace rainbow {

/// A rule of any family, with its grid. Cheap to copy. The default is Life, unbounded.
class Rule
{
public:
    Rule();

    /// Reads any notation, or a name such as "HighLife", with an optional grid such as ":T40,30".
    [[nodiscard]] static Result<Rule> parse(const QString &text);
    [[nodiscard]] Result<Rule> withGrid(const Grid &grid) const;

    /// The canonical spelling, grid included.
    QString toString() const;
    const Grid &grid() const { return m_grid; }
    int states() const { return law().states; }
    int range() const { return law().kernel ? law().kernel->range : 1; }

    friend bool operator==(const Rule &a, const Rule &b)
    {
        return a.law().text == b.law().text && a.m_grid == b.m_grid;
    }

    // The rest is internal: it serves the engines, the formats and the rule editor.

    const Law &law() const { return m_shared->law; }
    /// The spelling for a file: one that Golly reads, if any gives the same cells.
    QString toFileString() const;
    bool isHexagonal() const
    {
        return law().kernel ? law().kernel->isHexagonal : law().neighbors == hexagonalNeighbors;
    }
    /// Whether empty space gives birth. Only Larger than Life on a finite grid may.
    bool bearsOrphans() const { return law().kernel && law().kernel->birth.contains(0); }
    /// For range 1: the step from `generation`. A B0 rule acts on the cells that differ from its
    /// background, so its step can depend on the generation's parity.
    const Transitions &transitions(Generation generation) const { return m_shared->stored[generation & 1]; }
    bool alternates() const { return transitions(0) != transitions(1); }
    /// The same step as a filter, if it is one.
    std::optional<Kernel> kernel(Generation generation) const;

private:
    struct Shared {
        Law law;
        std::array<Transitions, 2> stored;
    };
    explicit Rule(Law law) noexcept(false);

    std::shared_ptr<const Shared> m_shared;
    Grid m_grid;
};

} // namespace rainbow
