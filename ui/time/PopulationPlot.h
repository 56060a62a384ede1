#pragma once

#include "core/simulation/Messages.h"

namespace rainbow {

/// The population from one generation to another, a column a pixel, filled with the colours that made it up.
struct PopulationPlot {

    const std::vector<Tally> &tallies;
    Generation first;
    Generation last;
    int width;

    /// The nearest. There must be one.
    const Tally &tallyAt(int x) const;
    Population peak() const;
    QImage draw(int height, Color ground) const;
    Generation generationAt(int x) const;
    bool wasSeenAt(int x) const;
};

} // namespace rainbow
