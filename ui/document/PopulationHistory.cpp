#include "ui/document/PopulationHistory.h"

namespace rainbow {

void PopulationHistory::add(const Tally &tally)
{
    if (tally.startsAfresh)
        m_tallies.clear();
    const auto place = std::ranges::lower_bound(m_tallies, tally.generation, {}, &Tally::generation);
    if (place != m_tallies.end() && place->generation == tally.generation)
        *place = tally;
    else
        m_tallies.insert(place, tally);
    if (m_tallies.size() <= mostTallies)
        return;
    const Generation gap =
        (m_tallies.back().generation - m_tallies.front().generation) / (mostTallies / 2) + 1;
    m_tallies.erase(std::unique(m_tallies.begin(), m_tallies.end(),
                                [gap](const Tally &a, const Tally &b) {
                                    return a.generation / gap == b.generation / gap;
                                }),
                    m_tallies.end());
}

void PopulationHistory::forgetAfter(Generation generation)
{
    std::erase_if(m_tallies, [generation](const Tally &tally) { return tally.generation > generation; });
}

} // namespace rainbow
