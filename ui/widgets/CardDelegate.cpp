#include "ui/widgets/CardDelegate.h"

#include "ui/widgets/Icons.h"

#include <QBrush>
#include <QPainter>

namespace rainbow {

namespace {

void fillRounded(QPainter &painter, const QRect &area, const QColor &color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, 5, 5);
}

void drawWordsUnder(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                    const QRect &picture)
{
    QRect line(picture.x(), picture.bottom() + 3, picture.width(), option.fontMetrics.height());
    for (const int role : {int{Qt::DisplayRole}, CardDelegate::DetailRole}) {
        painter.setPen(
            option.palette.color(role == Qt::DisplayRole ? QPalette::Text : QPalette::PlaceholderText));
        const QString words = index.data(role).toString();
        // There is little room, and a rule's last digits matter.
        QFont font = option.font;
        if (const int needed = option.fontMetrics.horizontalAdvance(words); needed > line.width())
            font.setPointSizeF(font.pointSizeF() * std::max(0.72, 0.96 * line.width() / needed));
        painter.setFont(font);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         QFontMetrics(font).elidedText(words, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    }
}

/// Where there is room for three lines, the title may take two; or else the detail may.
void drawWordsBeside(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                     const QRect &picture)
{
    const QFontMetrics &metrics = option.fontMetrics;
    const int width = option.rect.right() - picture.right() - 12;
    const QString title = index.data().toString();
    const QString detail = index.data(CardDelegate::DetailRole).toString();
    const bool hasRoom = 3 * metrics.height() <= option.rect.height();
    const int titleLines = hasRoom && metrics.horizontalAdvance(title) > width ? 2 : 1;
    const int detailLines = hasRoom && titleLines == 1 && metrics.horizontalAdvance(detail) > width ? 2 : 1;
    QPoint corner(picture.right() + 10,
                  picture.center().y() - (titleLines + detailLines) * metrics.height() / 2);
    const auto write = [&](const QString &words, int lines, const QBrush &color) {
        const QRect room(corner, QSize(width, lines * metrics.height()));
        const bool breaksAtWords = metrics.boundingRect(room, Qt::TextWordWrap, words).width() <= width;
        const int wrapping = breaksAtWords ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
        painter.setPen(color.color());
        painter.drawText(room, lines > 1 ? wrapping : Qt::TextSingleLine,
                         metrics.elidedText(words, Qt::ElideRight, lines * width));
        corner.ry() += room.height();
    };
    painter.setFont(option.font);
    write(title, titleLines, option.palette.text());
    write(detail, detailLines, option.palette.placeholderText());
}

} // namespace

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
    const bool isStacked = option.decorationPosition == QStyleOptionViewItem::Top;
    return option.decorationSize + QSize(8, isStacked ? 2 * option.fontMetrics.height() + 10 : 8);
}

void CardDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        QColor fill = option.palette.highlight().color();
        fill.setAlpha(option.state & QStyle::State_Selected ? 90 : 35);
        fillRounded(*painter, option.rect, fill);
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

    if (option.decorationPosition == QStyleOptionViewItem::Top)
        drawWordsUnder(*painter, option, index, picture);
    else
        drawWordsBeside(*painter, option, index, picture);
    painter->restore();
}

} // namespace rainbow
