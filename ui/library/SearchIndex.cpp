#include "ui/library/SearchIndex.h"
#include "core/formats/io/Zip.h"
#include <QDeadlineTimer>
#include <QJsonObject>

#include "core/analysis/Experiment.h"
#include "core/analysis/Identify.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Compression.h"
#include "core/formats/io/Text.h"
#include "core/model/rule/FadingLaw.h"
#include "core/model/rule/NamedRules.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace rainbow {
namespace {

QString withRuleName(const QString &rule)
{
    const NamedRule *named = nameOfRule(rule);
    return rule + '\n' + (named ? named->name : QString());
}

QString apgcodeOf(const World &world, Task *task)
{
    constexpr Generation longest = 64;
    constexpr Population mostCells = 200;
    if (world.cells.population() > mostCells || !hasCensus(world.rule) || !world.rule.grid().isUnbounded())
        return {};
    Experiment experiment(world.rule, world.generation, task, {.threads = 1});
    const std::optional<Cycle> cycle = experiment.findCycle(world.cells, longest);
    return cycle ? experiment.apgcode(world.cells, *cycle) : QString();
}

/// A small file is read whole. Of a large one, only the lines at its start that are not cells.
QString textOfFile(const QString &path, Task *task)
{
    constexpr qint64 small = 4096;
    constexpr qint64 head = 16'384;
    constexpr qint64 largestArchive = 65'536;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(head);
    if (file.size() <= (isGzip(start) || isZip(start) ? largestArchive : small)) {
        const PatternFile whole = orThrow(readPatternFile(path, {{}, task}));
        return QStringList{whole.notes.name, whole.notes.author, withRuleName(whole.world.rule.law().text),
                           apgcodeOf(whole.world, task), whole.notes.comments.join('\n').left(head)}
            .join('\n');
    }
    QString text;
    for (Lines lines(viewOf(start)); lines.next();) {
        if (lines.trimmed().find_first_of("#!x") == 0 && !lines.text().starts_with("#L ") &&
            !lines.text().starts_with("#C rainbow:"))
            text += stringOf(lines.text()) + '\n';
    }
    return text;
}

QString textOf(const Catalog::Node &node, Task *task)
{
    static const QRegularExpression markup("<[^>]*>|[.O]{4,}");
    const LibraryItem &item = node.item;
    if (node.isFolder)
        return {};
    if (const LibraryEntry *entry = item.entry)
        return QStringList{entry->name,
                           Tr::data(entry->category),
                           Tr::data(entry->description),
                           entry->discoverer,
                           withRuleName(entry->rule),
                           entry->apgcode,
                           entry->facts["makes"].toString()}
            .join('\n');
    if (item.path.isEmpty())
        return QString(item.article).remove(markup).simplified();
    return item.path.section('/', -2, -2) + '\n' +
           attempt([&] { return textOfFile(item.path, task); }).value_or(QString());
}

/// Those that the query names come first, and then those whose names hold it.
std::vector<int> matchesOf(const QString &query, const Catalog &catalog, const QByteArrayList &keys,
                           Task *task)
{
    const QByteArrayList words = query.toUtf8().split(' ');
    std::array<std::vector<int>, 3> ranks;
    for (int index = 0; index < std::ssize(catalog.nodes) && !task->isCancelled(); ++index) {
        const Catalog::Node &node = catalog.nodes[index];
        const QByteArray title = node.item.title.toCaseFolded().toUtf8();
        const std::string_view key = index < keys.size() ? viewOf(keys[index]) : std::string_view();
        const auto isInTitle = [&](const QByteArray &word) { return title.contains(word); };
        const auto occurs = [&](const QByteArray &word) {
            return isInTitle(word) || key.find(viewOf(word)) != std::string_view::npos;
        };
        if (node.isFolder || !std::ranges::all_of(words, occurs))
            continue;
        const bool isNamed = node.item.title.section('.', 0, 0).compare(query, Qt::CaseInsensitive) == 0;
        ranks.at(2 - int{isNamed} - int{std::ranges::all_of(words, isInTitle)}).push_back(index);
    }
    ranks[0].insert(ranks[0].end(), ranks[1].begin(), ranks[1].end());
    ranks[0].insert(ranks[0].end(), ranks[2].begin(), ranks[2].end());
    return ranks[0];
}

} // namespace

SearchIndex::SearchIndex()
{
    // The first screen comes first.
    m_start.setSingleShot(true);
    m_start.setInterval(3000);
    connect(&m_start, &QTimer::timeout, this, &SearchIndex::readMore);
}

void SearchIndex::setCatalog(const std::shared_ptr<const Catalog> &catalog)
{
    m_catalog = catalog;
    m_keys.clear();
    m_reading.abandonAll();
    m_start.start();
    search(m_query);
}

void SearchIndex::readMore()
{
    m_start.stop();
    if (isComplete())
        return;
    m_reading.run(
        {},
        [catalog = m_catalog, first = m_keys.size()](Task *task) {
            QByteArrayList keys;
            for (const QDeadlineTimer share(200); first + keys.size() < std::ssize(catalog->nodes) &&
                                                  !share.hasExpired() && !task->isCancelled();)
                keys << textOf(catalog->nodes[first + keys.size()], task).toCaseFolded().toUtf8();
            return keys;
        },
        [this](const Result<QByteArrayList> &keys) {
            if (!keys)
                return;
            m_keys += *keys;
            search(m_query);
            readMore();
        });
}

void SearchIndex::search(const QString &query)
{
    m_query = query.simplified().toCaseFolded();
    m_searching.abandonAll();
    if (m_query.isEmpty())
        return;
    if (m_start.isActive())
        readMore();
    m_searching.run(
        {},
        [catalog = m_catalog, keys = m_keys, query = m_query](Task *task) {
            return matchesOf(query, *catalog, keys, task);
        },
        [this](const Result<std::vector<int>> &nodes) {
            if (nodes)
                emit found(*nodes);
        });
}

} // namespace rainbow
