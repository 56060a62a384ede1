#include "core/engines/rows/RowStepper.h"

namespace rainbow {

RowStepper::RowStepper(LawPtr law, Inheritance inheritance)
    : m_law(std::move(law)), m_inheritance(inheritance)
{
    for (int i = 0; i < 8; ++i) {
        for (const Point offset : m_law->parentOffsets(i / 4, i % 4)) {
            ParentPlace &place = m_places[i / 4][i % 4].emplace_back(ParentPlace{offset, {}});
            for (int state = 1; state < m_law->states; ++state)
                place.states[state] = m_law->isParent(state, offset, i / 4);
        }
    }
}

Color RowStepper::newbornColor(const PaddedRows &now, std::ptrdiff_t index, int phase,
                               std::vector<Color> &parents) const
{
    const std::vector<ParentPlace> &places = m_places[now.rows.generation & 1][phase];
    parents.resize(places.size() + 1);
    std::size_t count = 0;
    for (const ParentPlace &place : places) {
        const std::ptrdiff_t other = index + place.offset.y * now.rows.stride + place.offset.x;
        parents[count] = now.colors[other];
        count += place.states[now.rows.states[other]] ? 1 : 0;
    }
    return inherit(m_inheritance, {parents.data(), count});
}

void RowStepper::step(const PaddedRows &now, std::uint8_t *states, Color *colors) const
{
    const Law &law = *m_law;
    const StateRows &rows = now.rows;
    law.stepRows(rows, states);
    if (!now.colors)
        return;
    std::vector<Color> parents;
    std::fill_n(colors, rows.height * StateRows::width, black);
    for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
        const std::array phases{law.phaseAt(rows.place + Point{0, y}), law.phaseAt(rows.place + Point{1, y})};
        const std::uint8_t *next = states + y * StateRows::width;
        forEachBit(nonZeroBytes(next), [&](int x) {
            const std::ptrdiff_t index = y * rows.stride + x;
            Color color = now.colors[index];
            if (law.takesNewColor(rows.states[index], next[x]))
                color = law.live[next[x]] ? newbornColor(now, index, phases[x % 2], parents) : white;
            colors[y * StateRows::width + x] = color;
        });
    }
}

} // namespace rainbow
