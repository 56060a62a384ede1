#include "ui/library/LibraryModel.h"

#include "core/formats/Formats.h"
#include "core/render/Shot.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Prompts.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QMimeData>

namespace rainbow {

PatternFile LibraryItem::open(const Palette &palette, Task *task) const
{
    PatternFile file = entry ? entry->open() : orThrow(readPatternFile(path, {{}, task}));
    Pattern &cells = file.world.cells;
    constexpr Population fewEnough = 2000;
    const bool showsStates = entry ? entry->showsStates : file.world.rule.law().styles() != nullptr;
    if (!showsStates && cells.isColorless() && cells.blockCount() < fewEnough &&
        file.world.inheritance != Inheritance::None)
        cells = painted(cells, Painting::Gradient, palette, 1);
    return file;
}

LibraryModel::LibraryModel()
{
    for (const LibraryEntry &entry : libraryEntries())
        m_items.push_back({&entry, {}, Tr::data(entry.category)});
    connect(&m_drawing, &Jobs::changed, this, &LibraryModel::makeNextGlimpse, Qt::QueuedConnection);
}

void LibraryModel::setFolders(const QList<std::pair<QString, QString>> &folders)
{
    m_listing.abandonAll();
    m_listing.run(
        {},
        [folders](Task *task) {
            constexpr std::size_t mostFiles = 50'000;
            std::vector<LibraryItem> found;
            for (const auto &[folder, category] : folders) {
                QDirIterator files(folder, namePatterns(Purpose::Browse), QDir::Files,
                                   QDirIterator::Subdirectories);
                while (files.hasNext() && !task->isCancelled() && found.size() < mostFiles)
                    found.push_back({nullptr, files.next(), category});
            }
            // Golly's folder of Life comes first.
            std::ranges::sort(found, {}, [](const LibraryItem &item) {
                return std::pair(!item.path.contains("/Life/"), item.path);
            });
            return found;
        },
        [this](const Outcome<std::vector<LibraryItem>> &found) {
            if (!found)
                return;
            m_drawing.abandonAll();
            update(false, [&] {
                m_items.resize(libraryEntries().size());
                m_items.insert(m_items.end(), found->begin(), found->end());
                m_glimpses.clear();
                m_wanted.clear();
            });
        });
}

void LibraryModel::setBackground(Color background)
{
    if (std::exchange(m_background, background) == background)
        return;
    m_drawing.abandonAll();
    update(true, [this] { m_glimpses.clear(); });
}

QVariant LibraryModel::value(int row, int, int role) const
{
    const LibraryItem &item = m_items[row];
    const LibraryEntry *entry = item.entry;
    switch (role) {
    case Qt::DisplayRole:
        return entry ? Tr::data(entry->name) : item.path.section('/', -1);
    case CardDelegate::DetailRole: {
        QStringList parts{entry ? entry->discoverer : item.path.section('/', -2, -2),
                          entry && entry->year ? QString::number(entry->year) : QString()};
        parts.removeAll(QString());
        return parts.isEmpty() ? item.category : parts.join(", ");
    }
    case CategoryRole:
        return item.category;
    case SearchRole:
        return entry ? QStringList{entry->name, Tr::data(entry->name), item.category,
                                   Tr::data(entry->description), entry->discoverer}
                           .join(' ')
                     : item.path.section('/', -2);
    case DescriptionRole:
        return entry ? Tr::data(entry->description) : glimpseOf(row).description;
    case Qt::ToolTipRole:
        return plainToolTip(value(row, 0, DescriptionRole).toString());
    case Qt::DecorationRole:
        return glimpseOf(row).picture;
    default:
        return {};
    }
}

LibraryModel::Glimpse LibraryModel::glimpseOf(int row) const
{
    if (const Glimpse *known = m_glimpses[row])
        return *known;
    constexpr qsizetype mostWaiting = 64;
    m_wanted.removeAll(row);
    m_wanted << row;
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
    const int row = m_wanted.takeLast();
    m_drawing.run(
        {},
        [item = m_items[row], background = m_background,
         side = qRound(48 * qGuiApp->devicePixelRatio())](Task *task) {
            const PatternFile file =
                item.open(Palette::named(isLight(background) ? "ink" : "neon").value(), task);
            return Glimpse{thumbnail(file.world, {side, side}, {background}),
                           file.notes.comments.mid(0, 4).join(' ').simplified().left(200)};
        },
        [this, row](const Outcome<Glimpse> &glimpse) {
            m_glimpses.insert(
                row,
                new Glimpse(glimpse ? *glimpse : Glimpse{{}, capitalized(glimpse.error().section(": ", 1))}));
            m_wanted.removeAll(row);
            emit dataChanged(index(row, 0), index(row, 0), {Qt::DecorationRole, DescriptionRole});
        });
}

QMimeData *LibraryModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    if (!indexes.isEmpty()) {
        const LibraryItem &item = m_items.at(indexes.first().row());
        data->setData(mimeType, (item.entry ? item.entry->name : item.path).toUtf8());
    }
    return data;
}

std::optional<LibraryItem> LibraryModel::itemIn(const QMimeData *data)
{
    if (!data->hasFormat(mimeType))
        return {};
    const QString key = QString::fromUtf8(data->data(mimeType));
    const auto entry = std::ranges::find(libraryEntries(), key, &LibraryEntry::name);
    return entry == libraryEntries().end() ? LibraryItem{nullptr, key, {}} : LibraryItem{&*entry, {}, {}};
}

} // namespace rainbow
