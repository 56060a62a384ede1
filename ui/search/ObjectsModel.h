#pragma once

#include "core/analysis/search/Findings.h"
#include "ui/widgets/FlatModel.h"
#include <QCache>
#include <QImage>

namespace rainbow {

/// The kinds of object that a search has found. As counts change, each row keeps its selection.
class ObjectsModel : public FlatModel
{
public:
    enum Column { Name, Kind, Period, Speed, Count, Rarity, Soup, ColumnCount };
    static constexpr int pictureSide = 28;

    struct Row {
        QString code;
        QString name;
        Cycle cycle;
        quint64 count = 0;
        quint64 firstSoup = 0;
    };

    void clear();
    void show(const search::SearchState &state);
    const Row &row(int number) const { return m_rows[m_order[number]]; }
    void sort(int column, Qt::SortOrder order) override;

private:
    int rows() const override { return static_cast<int>(m_order.size()); }
    int columns() const override { return ColumnCount; }
    QVariant value(int number, int column, int role) const override;
    QStringList titles(Qt::Orientation) const override;
    QString text(const Row &entry, int column) const;
    QImage picture(const Row &entry) const;

    search::Recipe m_recipe;
    quint64 m_soups = 0;
    std::vector<Row> m_rows; ///< In the order that they came.
    QHash<QString, int> m_rowOfCode;
    std::vector<int> m_order;
    int m_sortColumn = Rarity;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
    mutable QCache<QString, QImage> m_pictures{500};
};

/// Whether the code holds the object's cells.
inline bool spellsCells(const QString &code)
{
    return code.startsWith('x');
}

} // namespace rainbow
