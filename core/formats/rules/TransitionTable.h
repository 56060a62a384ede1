#pragma once

#include "core/model/rule/Law.h"
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rainbow {

/// A rule file's list of transitions. It is never expanded: a neighbourhood is matched when it is asked
/// about.
class TransitionTable
{
public:
    /// A plain state is a variable with one value.
    struct Variable {
        std::string name;
        std::vector<std::uint8_t> values; ///< In the order declared, each once.
        StateSet set;
    };
    /// Variables by number: the centre, the ring, and the result.
    struct Transition {
        std::array<std::uint32_t, 9> inputs{};
        std::uint32_t result = 0;
    };
    struct Layout {
        int states = 2;
        std::vector<int> ring;                ///< Places in the Surroundings.
        std::vector<std::vector<int>> orders; ///< Of the ring, under the symmetry; none for every order.
    };

    TransitionTable(Layout layout, std::vector<Variable> variables, std::vector<Transition> transitions);

    unsigned nextState(const Surroundings &around) const;

private:
    /// The states of the centre and then the ring.
    using Image = std::array<std::uint8_t, 9>;
    /// The variables that occur twice in a transition, the one that turns slowest first, and a value for
    /// each.
    struct Binding {
        std::uint8_t count = 0;
        std::array<std::uint8_t, 10>
            indices{}; ///< For each input, and then the result; `count` if it is not bound.
        std::array<std::uint8_t, 5> places{}; ///< Where each first stands.
        std::array<std::uint8_t, 5> values{};
    };

    std::uint64_t candidates(const Image &states, std::size_t word) const;
    Binding bindingOf(const Transition &transition) const;
    std::optional<unsigned> matchInOrder(const Transition &transition, Binding binding,
                                         std::span<const Image> images) const;
    bool bindInAnyOrder(const Transition &transition, const Image &states, Binding &binding,
                        std::size_t next) const;
    bool fitsInAnyOrder(const Transition &transition, const Image &states, const Binding &binding,
                        std::size_t known) const;
    unsigned resultOf(const Transition &transition, const Binding &binding) const;

    Layout m_layout;
    std::size_t m_places;
    std::vector<Variable> m_variables;
    std::vector<Transition> m_transitions;
    std::vector<Binding> m_bindings;
    /// For each 64 transitions, each place and each state: which of them allow that state there.
    std::vector<std::uint64_t> m_allowing;
};

} // namespace rainbow
