#include "ui/library/LibraryModel.h"

#include "core/render/Shot.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Prompts.h"
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace rainbow {

LibraryModel::LibraryModel()
{
    connect(&m_drawing, &Jobs::changed, this, &LibraryModel::makeNextGlimpse, Qt::QueuedConnection);
}

void LibraryModel::setCatalog(const std::shared_ptr<const Catalog> &catalog)
{
    m_drawing.abandonAll();
    beginResetModel();
    m_catalog = catalog;
    if (m_found)
        m_found->clear();
    m_glimpses.clear();
    m_wanted.clear();
    endResetModel();
}

void LibraryModel::showOnly(const std::optional<std::vector<int>> &nodes)
{
    if (nodes == m_found)
        return;
    beginResetModel();
    m_found = nodes;
    endResetModel();
}

void LibraryModel::setBackground(Color background)
{
    if (std::exchange(m_background, background) == background)
        return;
    m_drawing.abandonAll();
    m_glimpses.clear();
}

const std::vector<int> &LibraryModel::childrenOf(const QModelIndex &parent) const
{
    return m_found && !parent.isValid() ? *m_found : nodeAt(parent).children;
}

QModelIndex LibraryModel::indexOfNode(int node) const
{
    if (m_found)
        return index(static_cast<int>(std::ranges::find(*m_found, node) - m_found->begin()), 0);
    return node > 0 && node < std::ssize(m_catalog->nodes) ? createIndex(m_catalog->nodes[node].row, 0, node)
                                                           : QModelIndex();
}

QModelIndex LibraryModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent)[row]) : QModelIndex();
}

QModelIndex LibraryModel::parent(const QModelIndex &index) const
{
    return m_found ? QModelIndex() : indexOfNode(nodeAt(index).parent);
}

int LibraryModel::rowCount(const QModelIndex &parent) const
{
    return static_cast<int>(childrenOf(parent).size());
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex &index) const
{
    const Catalog::Node &node = nodeAt(index);
    return QAbstractItemModel::flags(index)
        .setFlag(Qt::ItemNeverHasChildren, !node.isFolder)
        .setFlag(Qt::ItemIsDragEnabled, !node.isFolder && node.item.hasCells());
}

QString LibraryModel::detailOf(const Catalog::Node &node) const
{
    const LibraryEntry *entry = node.item.entry;
    if (!node.item.article.isEmpty())
        return "Life Lexicon";
    QStringList parts{entry ? entry->discoverer : QString(),
                      entry && entry->year ? QString::number(entry->year) : QString()};
    parts.removeAll(QString());
    return parts.isEmpty() ? m_catalog->nodes[node.parent].item.title : parts.join(", ");
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    const Catalog::Node &node = nodeAt(index);
    const LibraryItem &item = node.item;
    const auto id = static_cast<int>(index.internalId());
    if (role == Qt::DisplayRole && index.isValid())
        return item.title;
    if (node.isFolder)
        return {};
    switch (role) {
    case CardDelegate::DetailRole:
        return detailOf(node);
    case DescriptionRole:
        return item.entry ? Tr::data(item.entry->description) : glimpseOf(id).description;
    case Qt::DecorationRole:
        return item.hasCells() ? glimpseOf(id).picture : QImage();
    default:
        return {};
    }
}

LibraryModel::Glimpse LibraryModel::glimpseOf(int node) const
{
    if (const Glimpse *known = m_glimpses[node])
        return *known;
    constexpr qsizetype mostWaiting = 64;
    m_wanted.removeAll(node);
    m_wanted << node;
    if (m_wanted.size() > mostWaiting)
        m_wanted.removeFirst();
    auto *self = const_cast<LibraryModel *>(this);
    QMetaObject::invokeMethod(
        self, [self] { self->makeNextGlimpse(); }, Qt::QueuedConnection);
    return {};
}

void LibraryModel::makeNextGlimpse()
{
    if (!m_drawing.isIdle() || m_wanted.isEmpty())
        return;
    const int node = m_wanted.takeLast();
    m_drawing.run(
        {},
        [item = m_catalog->nodes[node].item, background = m_background,
         size = pictureSize * qGuiApp->devicePixelRatio()](Task *task) {
            constexpr qsizetype mostLines = 400;
            const PatternFile file = item.open(background, task);
            QStringList heading{file.notes.name, file.notes.author};
            heading.removeAll(QString());
            return Glimpse{
                thumbnail(file.world, size, {background}),
                (heading + file.notes.comments.mid(0, mostLines)).join('\n').left(100 * mostLines)};
        },
        [this, node](const Result<Glimpse> &glimpse) {
            m_glimpses.insert(
                node,
                new Glimpse(glimpse ? *glimpse
                                    : Glimpse{{}, capitalized(glimpse.error().message.section(": ", 1))}));
            m_wanted.removeAll(node);
            if (const QModelIndex shown = indexOfNode(node); shown.isValid())
                emit dataChanged(shown, shown, {Qt::DecorationRole, DescriptionRole});
        });
}

QMimeData *LibraryModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    if (!indexes.isEmpty()) {
        const LibraryItem &item = nodeAt(indexes.first()).item;
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << (item.entry ? item.entry->name : QString()) << item.path << item.diagram;
        data->setData(mimeType, bytes);
    }
    return data;
}

std::optional<LibraryItem> LibraryModel::itemIn(const QMimeData *data)
{
    if (!data->hasFormat(mimeType))
        return {};
    LibraryItem item;
    QDataStream stream(data->data(mimeType));
    stream >> item.title >> item.path >> item.diagram;
    const auto entry = std::ranges::find(libraryEntries(), item.title, &LibraryEntry::name);
    item.entry = entry == libraryEntries().end() ? nullptr : &*entry;
    return item;
}

} // namespace rainbow
