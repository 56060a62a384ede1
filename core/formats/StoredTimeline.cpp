#include "core/formats/StoredTimeline.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Compression.h"

namespace rainbow {
namespace {

/// What the checksum of the cells leaves out. Another program may change these, and keep our lines.
QByteArray presentLine(const World &present)
{
    const Rect box = present.cells.bounds();
    const QString line = QString("present %1 %2 %3 %4")
                             .arg(present.generation)
                             .arg(box.x)
                             .arg(box.y)
                             .arg(present.rule.toFileString());
    return line.toUtf8();
}

bool isPresent(const World &world, const World &present)
{
    return world.generation == present.generation && world == present;
}

/// Without the oldest of the edits in between, as far as they take more than `bytes`.
EditHistory thinnedTo(std::size_t bytes, const EditHistory &history, const World &present)
{
    const std::vector<Checkpoint> all = history.rejoined().edits;
    Generation oldestKept = all.back().world.generation;
    std::size_t used = 0;
    for (auto edit = all.rbegin() + 1; edit != all.rend(); ++edit) {
        used += edit->world.cells.bytesBeyond({}) + edit->world.rule.law().source().size();
        if (used > bytes)
            break;
        oldestKept = edit->world.generation;
    }
    const auto isForgotten = [&](const Checkpoint &edit) {
        return edit.world.generation > history.start.generation && edit.world.generation < oldestKept;
    };
    const auto isPast = [&](const Checkpoint &edit) { return edit.world.generation <= present.generation; };
    const bool forgetsPast = std::ranges::any_of(
        history.edits, [&](const Checkpoint &edit) { return isForgotten(edit) && isPast(edit); });

    EditHistory thinned = history;
    std::erase_if(thinned.leftBehind, isForgotten);
    std::erase_if(thinned.edits, isForgotten);
    // A run from the start would miss the forgotten edits, and tell of a past that never was.
    if (forgetsPast && history.reachesStart())
        thinned.edits.erase(thinned.edits.begin());
    if (std::ranges::none_of(thinned.edits, isPast))
        thinned.edits.insert(thinned.edits.begin(), {present});
    return thinned;
}

class TimelineReader
{
public:
    TimelineReader(QByteArray text, PatternFile &file, Task *task)
        : m_text(std::move(text)), m_file(file), m_task(task)
    {
    }

    EditHistory read()
    {
        if (nextLine() != presentLine(m_file.world))
            throw Failure(Tr::tr("another program has changed the world since"));
        std::optional<World> start = nextWorld("start");
        require(start.has_value());
        EditHistory history = EditHistory::startingAt(*start);
        if (skip("gap\n"))
            history.edits.clear();
        readEdits("edit", start->generation, history.edits);
        readEdits("behind", start->generation, history.leftBehind);
        require(m_at == m_text.size() && !history.edits.empty());
        require(history.earliest() <= m_file.world.generation);
        return history;
    }

private:
    static void require(bool isSound)
    {
        if (!isSound)
            throw Failure(Tr::tr("it is damaged"));
    }

    bool skip(const QByteArray &word)
    {
        const bool isThere = QByteArrayView(m_text).sliced(m_at).startsWith(word);
        m_at += isThere ? word.size() : 0;
        return isThere;
    }

    QByteArray nextLine()
    {
        const qsizetype end = m_text.indexOf('\n', m_at);
        require(end >= 0);
        QByteArray line = m_text.mid(m_at, end - m_at);
        m_at = end + 1;
        return line;
    }

    std::optional<World> nextWorld(const QByteArray &kind)
    {
        if (!skip(kind + ' '))
            return {};
        bool isNumber = false;
        const qsizetype length = nextLine().toLongLong(&isNumber);
        require(isNumber && length >= 0 && length <= m_text.size() - m_at);
        if (length == 0)
            return m_file.world;
        const PatternFile part = orThrow(readPattern(m_text.mid(m_at, length), {{}, m_task}));
        m_at += length;
        if (!part.dropped.isEmpty()) {
            m_file.warnings += part.warnings;
            m_file.dropped += part.dropped;
        }
        return part.world;
    }

    void readEdits(const QByteArray &kind, Generation after, std::vector<Checkpoint> &edits)
    {
        // Squares that a world shared in memory are separate once it is read.
        constexpr std::size_t mostBytes = 32 * mostBytesOfEditsBetween;
        while (const std::optional<World> world = nextWorld(kind)) {
            require(world->generation > after && edits.size() <= EditHistory::mostEdits);
            require(m_bytes <= mostBytes);
            after = world->generation;
            edits.push_back({*world, world->cells.bytesBeyond({})});
            m_bytes += edits.back().bytes;
        }
    }

    QByteArray m_text;
    PatternFile &m_file;
    Task *m_task;
    qsizetype m_at = 0;
    std::size_t m_bytes = 0;
};

} // namespace

bool hasTimeline(const PatternFile &file)
{
    return file.history &&
           (file.history->hasLaterEdits() || file.world.generation != file.history->start.generation);
}

PatternFile withEssentialTimeline(PatternFile file)
{
    if (file.history)
        file.history = std::make_shared<EditHistory>(thinnedTo(0, *file.history, file.world));
    return file;
}

QByteArray packTimeline(const PatternFile &file, Task *task)
{
    const EditHistory history = thinnedTo(mostBytesOfEditsBetween, *file.history, file.world);
    QByteArray text = presentLine(file.world) + '\n';
    const auto add = [&](const char *kind, const World &world) {
        const QByteArray saved =
            isPresent(world, file.world)
                ? QByteArray()
                : orThrow(writePattern(naturalFormat(world), {world}, task, maxWorldFileBytes));
        text += kind + (' ' + QByteArray::number(saved.size())) + '\n';
        text += saved;
    };
    add("start", history.start);
    if (!history.reachesStart())
        text += "gap\n";
    for (const Checkpoint &edit : history.edits) {
        if (edit.world.generation > history.start.generation)
            add("edit", edit.world);
    }
    for (const Checkpoint &edit : history.leftBehind)
        add("behind", edit.world);
    return gzip(text, task).toBase64();
}

void unpackTimeline(PatternFile &file, Task *task)
{
    const QByteArray stored = std::exchange(file.storedTimeline, {});
    if (stored.isEmpty())
        return;
    const Result<EditHistory> history = attempt([&] {
        const QByteArray packed = QByteArray::fromBase64(stored);
        return TimelineReader(gunzip(packed, task, maxWorldFileBytes), file, task).read();
    });
    if (failedWith(history, ErrorKind::Cancelled))
        orThrow(history);
    if (history) {
        file.history = std::make_shared<EditHistory>(*history);
    } else {
        file.warnings
            << Tr::tr("its timeline was left out, so it starts here: %1").arg(history.error().message);
        file.dropped << Tr::tr("its start and earlier edits");
    }
    file.warnings.removeDuplicates();
    file.dropped.removeDuplicates();
}

} // namespace rainbow
