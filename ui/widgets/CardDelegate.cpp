#include "ui/widgets/CardDelegate.h"

#include "ui/widgets/Icons.h"

#include <QPainter>

namespace rainbow {

QListView *CardDelegate::makeView(const char *name, const QString &title, QAbstractItemModel &model, int side,
                                  QListView::ViewMode mode)
{
    auto *view = new QListView;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setModel(&model);
    view->setItemDelegate(new CardDelegate(view));
    view->setViewMode(mode);
    view->setMovement(QListView::Static);
    view->setResizeMode(QListView::Adjust);
    view->setIconSize({side, side});
    view->setUniformItemSizes(true);
    view->setMouseTracking(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return view;
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    const int side = option.decorationSize.height() + 8;
    return {side, side + (option.decorationPosition == QStyleOptionViewItem::Top
                              ? 2 * option.fontMetrics.height() + 2
                              : 0)};
}

void CardDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        QColor fill = option.palette.highlight().color();
        fill.setAlpha(option.state & QStyle::State_Selected ? 90 : 35);
        painter->fillRect(option.rect, fill);
    }
    const QRect picture(option.rect.topLeft() + QPoint(4, 4), option.decorationSize);
    painter->fillRect(picture, option.palette.button());
    painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
    const QVariant star = index.data(StarRole);
    if (star.isValid() && (star.toBool() || option.state & QStyle::State_MouseOver)) {
        painter->fillRect(starRect(option.rect), option.palette.button());
        themedIcon(star.toBool() ? "starred" : "star")
            .paint(painter, starRect(option.rect).adjusted(3, 3, -3, -3));
    }

    const int line = option.fontMetrics.height();
    const bool isStacked = option.decorationPosition == QStyleOptionViewItem::Top;
    QRect text = isStacked ? QRect(picture.x(), picture.bottom() + 3, picture.width(), line)
                           : QRect(picture.right() + 10, picture.center().y() - line,
                                   option.rect.right() - picture.right() - 14, line);
    for (const int role : {int{Qt::DisplayRole}, DetailRole}) {
        painter->setPen(
            option.palette.color(role == DetailRole ? QPalette::PlaceholderText : QPalette::Text));
        const QString words = index.data(role).toString();
        // Under a thumbnail there is little room, and a rule's last digits matter.
        QFont font = option.font;
        if (const int needed = option.fontMetrics.horizontalAdvance(words);
            isStacked && needed > text.width())
            font.setPointSizeF(font.pointSizeF() * std::max(0.72, 0.96 * text.width() / needed));
        painter->setFont(font);
        painter->drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(words, Qt::ElideRight, text.width()));
        text.translate(0, line);
    }
    painter->restore();
}

} // namespace rainbow
