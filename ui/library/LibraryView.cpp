#include "ui/library/LibraryView.h"

#include "ui/widgets/CardDelegate.h"
#include <QDrag>
#include <QPainter>

namespace rainbow {
namespace {

const QString &keyOfItem(const LibraryItem &item)
{
    return item.path.isEmpty() ? item.title : item.path;
}

class FolderOrCardDelegate : public CardDelegate
{
public:
    using CardDelegate::CardDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.flags() & Qt::ItemNeverHasChildren) {
            CardDelegate::paint(painter, option, index);
            return;
        }
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.button());
        painter->setPen(option.palette.text().color());
        painter->drawText(
            option.rect.adjusted(4, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, option.rect.width() - 6));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return index.flags() & Qt::ItemNeverHasChildren ? CardDelegate::sizeHint(option, index)
                                                        : QSize(0, option.fontMetrics.height() + 8);
    }
};

} // namespace

LibraryView::LibraryView(LibraryModel &model) : m_model(model)
{
    setObjectName("library");
    setAccessibleName(Tr::tr("Library"));
    setModel(&model);
    setItemDelegate(new FolderOrCardDelegate(this));
    setHeaderHidden(true);
    setIconSize(LibraryModel::pictureSize);
    setIndentation(10);
    setMouseTracking(true);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragOnly);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        setExpanded(index, m_model.nodeAt(index).isFolder && !isExpanded(index));
    });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) { m_open << keyOf(index); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_open.remove(keyOf(index)); });
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_current = currentIndex().isValid() ? keyOf(currentIndex()) : m_current; });
    connect(&model, &QAbstractItemModel::modelReset, this, &LibraryView::restore);
    expand(model.index(0, 0));
}

QString LibraryView::keyOf(const QModelIndex &index) const
{
    return keyOfItem(m_model.nodeAt(index).item);
}

void LibraryView::reveal(const QString &folder)
{
    m_open << folder;
    m_revealed = folder;
}

void LibraryView::forgetCurrent()
{
    setCurrentIndex({});
    m_current.clear();
}

void LibraryView::restore()
{
    setRootIsDecorated(m_model.showsTree());
    setUniformRowHeights(!m_model.showsTree());
    const std::vector<Catalog::Node> &nodes = m_model.catalog()->nodes;
    QModelIndex current;
    for (int node = 1; node < std::ssize(nodes); ++node) {
        const QString &key = keyOfItem(nodes[node].item);
        if (nodes[node].isFolder && m_model.showsTree() && m_open.contains(key))
            expand(m_model.indexOfNode(node));
        if (key == m_revealed && m_model.showsTree()) {
            m_current = std::exchange(m_revealed, {});
            current = {};
        }
        if (key == m_current && !current.isValid())
            current = m_model.indexOfNode(node);
    }
    if (current.isValid())
        setCurrentIndex(current);
}

/// The canvas shows the cells, so the pointer carries no picture.
void LibraryView::startDrag(Qt::DropActions)
{
    auto *drag = new QDrag(this);
    drag->setMimeData(m_model.mimeData({currentIndex()}));
    drag->exec(Qt::CopyAction);
}

void LibraryView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("Nothing was found."));
    }
}

} // namespace rainbow
