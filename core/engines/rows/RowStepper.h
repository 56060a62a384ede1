#pragma once

#include "core/model/World.h"

namespace rainbow {

/// Rows of 64 cells with a margin around them, as states and as colours.
struct PaddedRows {
    StateRows rows;
    const Color *colors; ///< At the first cell, with the same stride. Null in a world of one colour.
};

/// Steps rows of cells, and their colours, under a law that steps rows. Threads may share one.
class RowStepper
{
public:
    RowStepper(LawPtr law, Inheritance inheritance);

    /// Writes rows of 64. Dead cells are black.
    void step(const PaddedRows &now, std::uint8_t *states, Color *colors) const;

private:
    /// A place at which a parent can be, and the states in which it is one.
    struct ParentPlace {
        Point offset;
        StateSet states;
    };

    Color newbornColor(const PaddedRows &now, std::ptrdiff_t index, int phase,
                       std::vector<Color> &parents) const;

    LawPtr m_law;
    Inheritance m_inheritance;
    std::array<std::array<std::vector<ParentPlace>, 4>, 2>
        m_places; ///< By the generation's parity, and by phase.
};

} // namespace rainbow
