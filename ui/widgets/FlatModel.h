#pragma once

#include <QAbstractTableModel>

namespace rainbow {

/// A table or list whose items have no children, and whose indices are checked before data is asked for.
class FlatModel : public QAbstractTableModel
{
public:
    int rowCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : rows(); }
    int columnCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : columns(); }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const final
    {
        return index.isValid() && index.row() < rows() && index.column() < columns()
                   ? value(index.row(), index.column(), role)
                   : QVariant();
    }
    Qt::ItemFlags flags(const QModelIndex &index) const final
    {
        return index.isValid() ? QAbstractTableModel::flags(index) | moreFlags(index.column())
                               : Qt::NoItemFlags;
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const final
    {
        return role == Qt::DisplayRole ? QVariant(titles(orientation).value(section)) : QVariant();
    }

protected:
    virtual int rows() const = 0;
    virtual int columns() const { return 1; }
    virtual QVariant value(int row, int column, int role) const = 0;
    virtual Qt::ItemFlags moreFlags(int) const { return {}; }
    virtual QStringList titles(Qt::Orientation) const { return {}; }

    /// Makes a change. Views keep their place unless the shape changes.
    template <class Change>
    void update(bool keepsShape, Change change)
    {
        if (!keepsShape)
            beginResetModel();
        change();
        if (!keepsShape)
            endResetModel();
        else if (rows() > 0 && columns() > 0)
            emit dataChanged(index(0, 0), index(rows() - 1, columns() - 1));
    }
};

} // namespace rainbow
