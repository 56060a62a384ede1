#include "ui/models/PopulationModel.h"

#include "core/model/ValueText.h"

namespace rainbow {

PopulationModel::PopulationModel(Document &document)
{
    connect(&document.simulation(), &Simulation::tallied, this,
            [this, &document](const std::vector<Tally> &tallies) {
                update(false, [&] {
                    for (const Tally &tally : tallies)
                        add(tally);
                    // An edit in the past leaves the old future behind.
                    std::erase_if(m_tallies, [&](const Tally &tally) {
                        return tally.generation > document.status().furthest;
                    });
                });
            });
}

void PopulationModel::add(const Tally &tally)
{
    if (tally.startsAfresh)
        m_tallies.clear();
    const auto place = std::ranges::lower_bound(m_tallies, tally.generation, {}, &Tally::generation);
    if (place != m_tallies.end() && place->generation == tally.generation)
        *place = tally;
    else
        m_tallies.insert(place, tally);
    if (m_tallies.size() <= mostRows)
        return;
    const Generation gap = (m_tallies.back().generation - m_tallies.front().generation) / (mostRows / 2) + 1;
    m_tallies.erase(std::unique(m_tallies.begin(), m_tallies.end(),
                                [gap](const Tally &a, const Tally &b) {
                                    return a.generation / gap == b.generation / gap;
                                }),
                    m_tallies.end());
}

QVariant PopulationModel::value(int row, int column, int role) const
{
    const Tally &tally = m_tallies[row];
    if (role != Qt::DisplayRole)
        return {};
    if (column < 2)
        return decimal(column ? tally.population : tally.generation);
    return QString::number(tally.mix.shares.at(column - 2), 'f', 4);
}

QStringList PopulationModel::titles(Qt::Orientation) const
{
    QStringList names{"generation", "population"};
    for (int hue = 0; hue < ColorMix::hues; ++hue)
        names << QString("hue_%1").arg(hue * 360 / ColorMix::hues);
    return names << "grey";
}

QByteArray PopulationModel::toCsv() const
{
    QString text = titles(Qt::Horizontal).join(',') + '\n';
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column)
            text += value(row, column, Qt::DisplayRole).toString() + (column + 1 < columns() ? ',' : '\n');
    }
    return text.toLatin1();
}

} // namespace rainbow
