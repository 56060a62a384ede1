#include "ui/search/SoupsModel.h"

#include "core/model/ValueText.h"

namespace rainbow {

void SoupsModel::show(const search::SearchState &state)
{
    std::vector<Row> found;
    const auto add = [&](quint64 soup, const QString &why, const QString &figure) {
        found.push_back({soup, {state.recipe.nameOfSoup(soup), why, figure}});
    };
    for (const auto record : state.findings.longestLived)
        add(record.soup, Tr::tr("Long-lived"), Tr::tr("About %1 generations").arg(grouped(record.value)));
    for (const auto record : state.findings.largest)
        add(record.soup, Tr::tr("Large"), Tr::tr("%1 cells once settled").arg(grouped(record.value)));
    for (const quint64 soup : state.findings.unsettledSoups)
        add(soup, Tr::tr("Unsettled"), {});
    if (found != m_rows)
        update(found.size() == m_rows.size(), [&] { m_rows = found; });
}

QVariant SoupsModel::value(int row, int column, int role) const
{
    return role == Qt::DisplayRole ? QVariant(m_rows[row].texts[column]) : QVariant();
}

QStringList SoupsModel::titles(Qt::Orientation) const
{
    return {Tr::tr("Soup"), Tr::tr("Kind"), Tr::tr("Record")};
}

} // namespace rainbow
