#include "ui/search/ObjectsModel.h"
#include "core/formats/Formats.h"
#include <compare>

#include "core/analysis/Identify.h"
#include "core/library/Library.h"
#include "core/model/ValueText.h"
#include "ui/census/CensusModel.h"
#include "ui/widgets/Prompts.h"
#include <QApplication>
#include <QFont>
#include <QPalette>

namespace rainbow {
namespace {

QString kindOfObject(const ObjectsModel::Row &entry)
{
    if (entry.code == search::Findings::otherKinds)
        return {};
    if (entry.code.startsWith("yl")) {
        if (!entry.cycle.moves())
            return Tr::tr("Gun");
        return entry.code.endsWith("rake") ? Tr::tr("Rake") : Tr::tr("Puffer");
    }
    if (entry.cycle.moves())
        return Tr::tr("Spaceship");
    return entry.cycle.period > 1 ? Tr::tr("Oscillator") : Tr::tr("Still life");
}

std::partial_ordering compare(const ObjectsModel::Row &a, const ObjectsModel::Row &b, int column)
{
    const auto speed = [](const Cycle &cycle) {
        return static_cast<double>(std::max(std::abs(cycle.displacement.x), std::abs(cycle.displacement.y))) /
               static_cast<double>(cycle.period);
    };
    switch (column) {
    case ObjectsModel::Name:
        return a.name.compare(b.name, Qt::CaseInsensitive) <=> 0;
    case ObjectsModel::Kind:
        return QStringView(a.code).left(2).compare(QStringView(b.code).left(2)) <=> 0;
    case ObjectsModel::Period:
        return a.cycle.period <=> b.cycle.period;
    case ObjectsModel::Speed:
        return speed(a.cycle) <=> speed(b.cycle);
    case ObjectsModel::Count:
        return a.count <=> b.count;
    case ObjectsModel::Rarity:
        return b.count <=> a.count;
    default:
        return a.firstSoup <=> b.firstSoup;
    }
}

} // namespace

void ObjectsModel::clear()
{
    update(false, [this] {
        m_rows.clear();
        m_rowOfCode.clear();
        m_order.clear();
        m_pictures.clear();
    });
}

void ObjectsModel::show(const search::SearchState &state)
{
    m_recipe = state.recipe;
    m_soups = state.findings.soups;
    for (const auto &[code, found] : state.findings.census) {
        if (!m_rowOfCode.contains(code)) {
            const LibraryEntry *known = libraryEntryFor(code, m_recipe.rule);
            m_rowOfCode[code] = static_cast<int>(m_rows.size());
            m_rows.push_back(
                {code, known ? Tr::data(known->name) : code, found.cycle, 0, found.samples.front()});
        }
        m_rows[m_rowOfCode[code]].count = found.count;
    }
    if (m_order.size() < m_rows.size()) {
        beginInsertRows({}, rows(), static_cast<int>(m_rows.size()) - 1);
        while (m_order.size() < m_rows.size())
            m_order.push_back(rows());
        endInsertRows();
    }
    sort(m_sortColumn, m_sortOrder);
}

void ObjectsModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    emit layoutAboutToBeChanged();
    const std::vector<int> before = m_order;
    std::sort(m_order.begin(), m_order.end(), [&](int a, int b) {
        const std::partial_ordering ranking = compare(m_rows[a], m_rows[b], column);
        // Among equals, the newest comes first.
        if (std::is_eq(ranking))
            return std::pair(m_rows[a].firstSoup, a) > std::pair(m_rows[b].firstSoup, b);
        return order == Qt::AscendingOrder ? std::is_lt(ranking) : std::is_gt(ranking);
    });
    for (const QModelIndex &kept : persistentIndexList())
        changePersistentIndex(
            kept, index(static_cast<int>(std::ranges::find(m_order, before[kept.row()]) - m_order.begin()),
                        kept.column()));
    emit layoutChanged();
}

QStringList ObjectsModel::titles(Qt::Orientation) const
{
    return {Tr::tr("Object"), Tr::tr("Kind"),   Tr::tr("Period"),    Tr::tr("Speed"),
            Tr::tr("Count"),  Tr::tr("Rarity"), Tr::tr("First soup")};
}

QString ObjectsModel::text(const Row &entry, int column) const
{
    const double soupsForOne = static_cast<double>(m_soups) / static_cast<double>(entry.count);
    switch (column) {
    case Name:
        return entry.name.left(200);
    case Kind:
        return kindOfObject(entry);
    case Period:
        return grouped(entry.cycle.period);
    case Speed:
        return entry.cycle.moves() ? speedOf(entry.cycle) : QString();
    case Count:
        return grouped(entry.count);
    case Rarity:
        return soupsForOne >= 1.5 ? Tr::tr("1 in %1 soups").arg(grouped(qRound64(soupsForOne)))
                                  : Tr::tr("%1 a soup").arg(QLocale().toString(1 / soupsForOne, 'f', 1));
    default:
        return m_recipe.nameOfSoup(entry.firstSoup);
    }
}

QImage ObjectsModel::picture(const Row &entry) const
{
    if (!m_pictures.contains(entry.code)) {
        const Result<PatternFile> file = readPattern(entry.code.toLatin1());
        const int side = qRound(pictureSide * qApp->devicePixelRatio());
        auto *image = new QImage(CensusModel::pictureOf(file ? file->world.cells : Pattern(), entry.cycle,
                                                        m_recipe.rule, {side, side}, black));
        image->setDevicePixelRatio(qApp->devicePixelRatio());
        m_pictures.insert(entry.code, image);
    }
    return *m_pictures[entry.code];
}

QVariant ObjectsModel::value(int number, int column, int role) const
{
    const Row &entry = row(number);
    const bool isNew = entry.firstSoup >= m_soups - m_soups / 5;
    if (role == Qt::DisplayRole)
        return text(entry, column);
    if (role == Qt::DecorationRole && column == Name)
        return picture(entry);

    if (role == Qt::ForegroundRole && column == Soup)
        return QApplication::palette().link();
    if (role == Qt::ToolTipRole)
        return column == Soup ? Tr::tr("Open the soup that made it") : plainToolTip(entry.code.left(400));
    if (role != Qt::FontRole || !isNew)
        return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

} // namespace rainbow
