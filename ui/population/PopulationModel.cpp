#include "ui/population/PopulationModel.h"

#include "core/model/ValueText.h"

namespace rainbow {

PopulationModel::PopulationModel(CurrentDocument &current) : m_current(current)
{
    connect(&current, &CurrentDocument::tallied, this, [this] { update(false, [] {}); });
}

QVariant PopulationModel::value(int row, int column, int role) const
{
    const Tally &tally = tallies()[row];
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
