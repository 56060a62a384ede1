#pragma once

#include <QListView>
#include <QStyledItemDelegate>

namespace rainbow {

/// A thumbnail, a title and a line of detail: side by side in a list, or stacked in a grid.
class CardDelegate : public QStyledItemDelegate
{
public:
    static constexpr int DetailRole = Qt::UserRole;
    static constexpr int StarRole = Qt::UserRole + 1; ///< A bool, for cards that can have a star.

    /// A list of cards whose thumbnails are squares of this side.
    static QListView *makeView(const char *name, const QString &title, QAbstractItemModel &model, int side,
                               QListView::ViewMode mode = QListView::ListMode);
    static QRect starRect(const QRect &card) { return {card.right() - 28, card.y() + 5, 24, 24}; }

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace rainbow
