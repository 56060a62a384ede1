#include "core/formats/rules/TransitionTable.h"

#include "core/base/Bits.h"
#include <algorithm>

namespace rainbow {
namespace {

/// Gives `chooser` one of its choices, moving earlier choosers on if it must.
bool choose(std::span<const unsigned> choices, int chooser, std::array<int, 8> &owners, unsigned &tried)
{
    while (const unsigned left = choices[chooser] & ~tried) {
        const int choice = std::countr_zero(left);
        tried |= 1U << choice;
        if (owners[choice] < 0 || choose(choices, owners[choice], owners, tried)) {
            owners[choice] = chooser;
            return true;
        }
    }
    return false;
}

/// Whether one bit can be taken from each set, and no bit twice.
bool canChooseApart(std::span<const unsigned> choices)
{
    std::array<int, 8> owners{};
    owners.fill(-1);
    for (int chooser = 0; chooser < std::ssize(choices); ++chooser) {
        unsigned tried = 0;
        if (!choose(choices, chooser, owners, tried))
            return false;
    }
    return true;
}

} // namespace

TransitionTable::TransitionTable(Layout layout, std::vector<Variable> variables,
                                 std::vector<Transition> transitions)
    : m_layout(std::move(layout)), m_places(m_layout.ring.size() + 1), m_variables(std::move(variables)),
      m_transitions(std::move(transitions)),
      m_allowing((m_transitions.size() + 63) / 64 * m_places * m_layout.states)
{
    m_bindings.reserve(m_transitions.size());
    for (std::size_t i = 0; i < m_transitions.size(); ++i) {
        m_bindings.push_back(bindingOf(m_transitions[i]));
        for (std::size_t place = 0; place < m_places; ++place) {
            // If any order will do, the whole ring is entered under its first place.
            const std::size_t column = m_layout.orders.empty() ? std::min<std::size_t>(place, 1) : place;
            std::uint64_t *words = &m_allowing[(i / 64 * m_places + column) * m_layout.states];
            for (const std::uint8_t state : m_variables[m_transitions[i].inputs[place]].values)
                words[state] |= std::uint64_t{1} << i % 64;
        }
    }
}

std::uint64_t TransitionTable::candidates(const Image &states, std::size_t word) const
{
    std::uint64_t found = ~std::uint64_t{0};
    for (std::size_t place = 0; place < m_places && found; ++place) {
        const std::size_t column = m_layout.orders.empty() ? std::min<std::size_t>(place, 1) : place;
        found &= m_allowing[(word * m_places + column) * m_layout.states + states[place]];
    }
    return found;
}

TransitionTable::Binding TransitionTable::bindingOf(const Transition &transition) const
{
    const std::span inputs = std::span(transition.inputs).first(m_places);
    std::vector<std::uint32_t> bound;
    for (const std::uint32_t variable : inputs) {
        if (m_variables[variable].values.size() > 1 && std::ranges::count(bound, variable) == 0 &&
            (variable == transition.result || std::ranges::count(inputs, variable) > 1))
            bound.push_back(variable);
    }
    std::ranges::sort(bound, [this](std::uint32_t a, std::uint32_t b) {
        return m_variables[a].name > m_variables[b].name;
    });
    Binding binding{static_cast<std::uint8_t>(bound.size())};
    for (std::size_t place = 0; place < m_places; ++place)
        binding.indices[place] = std::ranges::find(bound, inputs[place]) - bound.begin();
    binding.indices.back() = std::ranges::find(bound, transition.result) - bound.begin();
    for (std::size_t i = 0; i < bound.size(); ++i)
        binding.places[i] = std::ranges::find(inputs, bound[i]) - inputs.begin();
    return binding;
}

unsigned TransitionTable::resultOf(const Transition &transition, const Binding &binding) const
{
    const std::size_t index = binding.indices.back();
    return index < binding.count ? binding.values[index] : m_variables[transition.result].values.front();
}

/// Each image fixes the bound variables, and the earliest assignment wins.
std::optional<unsigned> TransitionTable::matchInOrder(const Transition &transition, Binding binding,
                                                      std::span<const Image> images) const
{
    std::optional<std::pair<std::uint64_t, unsigned>> best;
    for (const Image &states : images) {
        std::uint64_t rank = 0;
        for (std::size_t i = 0; i < binding.count; ++i) {
            const std::vector<std::uint8_t> &values =
                m_variables[transition.inputs[binding.places[i]]].values;
            binding.values[i] = states[binding.places[i]];
            rank = rank << 9 | (std::ranges::find(values, binding.values[i]) - values.begin());
        }
        bool matches = true;
        for (std::size_t place = 0; place < m_places && matches; ++place) {
            const std::size_t index = binding.indices[place];
            matches = m_variables[transition.inputs[place]].set[states[place]] &&
                      (index == binding.count || binding.values[index] == states[place]);
        }
        if (matches && (!best || rank < best->first))
            best = {rank, resultOf(transition, binding)};
    }
    return best ? std::optional(best->second) : std::nullopt;
}

/// Whether each neighbour can have an entry of its own, when the first `known` bound variables have their
/// values.
bool TransitionTable::fitsInAnyOrder(const Transition &transition, const Image &states,
                                     const Binding &binding, std::size_t known) const
{
    const auto allows = [&](std::size_t entry, std::size_t place) {
        const std::size_t index = binding.indices[entry];
        return index < known ? binding.values[index] == states[place]
                             : m_variables[transition.inputs[entry]].set[states[place]];
    };
    std::array<unsigned, 8> choices{};
    for (std::size_t entry = 1; entry < m_places; ++entry) {
        for (std::size_t place = 1; place < m_places; ++place)
            choices[entry - 1] |= allows(entry, place) ? 1U << (place - 1) : 0;
    }
    return allows(0, 0) && canChooseApart(std::span(choices).first(m_places - 1));
}

bool TransitionTable::bindInAnyOrder(const Transition &transition, const Image &states, Binding &binding,
                                     std::size_t next) const
{
    if (!fitsInAnyOrder(transition, states, binding, next))
        return false;
    if (next == binding.count)
        return true;
    for (const std::uint8_t value : m_variables[transition.inputs[binding.places[next]]].values) {
        binding.values[next] = value;
        if (std::ranges::count(std::span(states).first(m_places), value) > 0 &&
            bindInAnyOrder(transition, states, binding, next + 1))
            return true;
    }
    return false;
}

unsigned TransitionTable::nextState(const Surroundings &around) const
{
    std::array<Image, 16> room{};
    const std::span images = std::span(room).first(std::max<std::size_t>(m_layout.orders.size(), 1));
    for (std::size_t image = 0; image < images.size(); ++image) {
        images[image][0] = around[4];
        for (std::size_t i = 0; i < m_layout.ring.size(); ++i)
            images[image][i + 1] =
                around[m_layout.ring[m_layout.orders.empty() ? i : m_layout.orders[image][i]]];
    }
    for (std::size_t word = 0; word * 64 < m_transitions.size(); ++word) {
        std::uint64_t found = 0;
        for (const Image &states : images)
            found |= candidates(states, word);
        for (; found; found &= found - 1) {
            const std::size_t index = word * 64 + std::countr_zero(found);
            const Transition &transition = m_transitions[index];
            if (m_layout.orders.empty()) {
                if (Binding binding = m_bindings[index]; bindInAnyOrder(transition, images[0], binding, 0))
                    return resultOf(transition, binding);
            } else if (const std::optional<unsigned> result =
                           matchInOrder(transition, m_bindings[index], images)) {
                return *result;
            }
        }
    }
    return around[4];
}

} // namespace rainbow
