#pragma once

#include "core/model/Rule.h"

#include <span>

namespace rainbow::finding {

/// A variable's number, which is negative for its opposite.
using Literal = int;
inline constexpr Literal alwaysTrue = 1;
inline constexpr Literal alwaysFalse = -alwaysTrue;
using Clause = std::vector<Literal>;

/// Conditions on cells, for a SAT solver. They are only ever added to, so a solver reads on from where it
/// was.
class Formula
{
public:
    /// A Neighborhood's nine cells, and then the centre in the next generation.
    using Step = std::array<Literal, 10>;
    struct Bookmark {
        std::size_t steps = 0;
        std::size_t literals = 0;
    };

    explicit Formula(const Law &law);

    Literal newVariable() { return ++m_variables; }
    int variableCount() const { return m_variables; }
    /// At least one of these holds.
    void add(std::span<const Literal> clause);
    void add(std::initializer_list<Literal> clause) { add(std::span(clause.begin(), clause.size())); }
    /// The law holds for this step from `generation`.
    void addStep(const Step &cells, Generation generation);
    /// A literal that can be true only if the two differ.
    Literal differing(Literal a, Literal b);

    /// Gives `take` each clause from the bookmark on, until it returns false. Says whether that was all.
    bool read(Bookmark &from, const std::function<bool(std::span<const Literal>)> &take) const;

private:
    /// The law forbids that the cells of `fixed` be as `values` has them.
    struct Ban {
        std::uint16_t fixed;
        std::uint16_t values;
    };

    static std::vector<Ban> bansOf(const Transitions &table);

    std::vector<std::vector<Ban>> m_bans; ///< By the generation's remainder.
    std::vector<std::pair<Step, std::size_t>>
        m_steps;                                    ///< Each stands for a clause for every ban of one list.
    std::vector<Literal> m_literals{alwaysTrue, 0}; ///< Clauses, each ended by 0.
    int m_variables = alwaysTrue;
};

} // namespace rainbow::finding
