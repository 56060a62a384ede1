#pragma once

#include "core/model/Rule.h"
#include "core/model/rule/CountNotation.h"
#include "ui/widgets/FlatModel.h"

#include <QStyledItemDelegate>

namespace rainbow {

/// Toggles for a rule in B/S notation: a row for birth and one for survival. The columns are the neighbour
/// counts, or the Hensel arrangements of one count.
class ConditionModel : public FlatModel
{
    Q_OBJECT

public:
    static constexpr int ArrangementRole = Qt::UserRole; ///< A Neighborhood to draw, if the column is one.

    void setLaw(const LifeLaw &law, std::optional<int> arrangementsOf = {});
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    /// The rule that a toggle asks for. The model changes only when that comes back through setLaw().
    void requested(const QString &spelling);

private:
    int rows() const override { return 2; }
    int columns() const override;
    QVariant value(int row, int column, int role) const override;
    Qt::ItemFlags moreFlags(int) const override { return Qt::ItemIsUserCheckable; }
    QStringList titles(Qt::Orientation orientation) const override;
    Transitions casesAt(int row, int column) const;

    LifeLaw m_law = lifeLaw();
    std::optional<int> m_count;
};

/// Draws a condition as a key that lights up, and toggles it on a click anywhere or on Space.
class ConditionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;
};

} // namespace rainbow
