#include "ui/time/PopulationPlot.h"

namespace rainbow {

Generation PopulationPlot::generationAt(int x) const
{
    const int right = std::max(width - 1, 1);
    return static_cast<Generation>(first +
                                   (Wide{last - first} * std::clamp(x, 0, right) + right / 2) / right);
}

const Tally &PopulationPlot::tallyAt(int x) const
{
    const Generation generation = generationAt(x);
    const auto after = std::ranges::lower_bound(tallies, generation, {}, &Tally::generation);
    if (after == tallies.begin())
        return *after;
    const auto before = std::prev(after);
    if (after == tallies.end())
        return *before;
    return generation - before->generation < after->generation - generation ? *before : *after;
}

/// A generation that stands alone gets a narrow bar. Bars join where they are close, and between the others
/// nothing is known.
bool PopulationPlot::wasSeenAt(int x) const
{
    constexpr int halfBar = 3;
    const Generation nearest = tallyAt(x).generation;
    return generationAt(x - halfBar) <= nearest && nearest <= generationAt(x + halfBar);
}

Population PopulationPlot::peak() const
{
    return tallies.empty() ? 0 : std::ranges::max_element(tallies, {}, &Tally::population)->population;
}

QImage PopulationPlot::draw(int height, Color ground) const
{
    QImage plot(width, height, QImage::Format_RGB32);
    plot.fill(QColor(ground));
    const double scale = (height - 3) / static_cast<double>(std::max<Population>(peak(), 1));
    for (int x = 0; x < width && !tallies.empty(); ++x) {
        if (!wasSeenAt(x))
            continue;
        const Tally &tally = tallyAt(x);
        const double level = static_cast<double>(tally.population) * scale;
        double top = 0;
        for (int band = 0, y = 0; band < ColorMix::bands; ++band) {
            top += tally.mix.shares.at(band) * level;
            const Color color = blend(ground, tally.mix.colors.at(band), band == ColorMix::hues ? 90 : 200);
            for (; y < qRound(top); ++y)
                plot.setPixel(x, height - 1 - y, ~white | color);
        }
        plot.setPixel(x, height - 1 - qRound(level), ~white | 0x9aa0b8);
    }
    return plot;
}

} // namespace rainbow
