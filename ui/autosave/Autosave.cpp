#include "ui/autosave/Autosave.h"

#include "ui/autosave/TabSnapshot.h"
#include "ui/jobs/WhileAlive.h"

#include <QElapsedTimer>

namespace rainbow {
namespace {

constexpr int shortestWaitMs = 1000;
constexpr int longestWaitMs = 15'000;
/// A run's generation is no work, and is written this many times less often.
constexpr int waitsPerCatchUp = 3;

bool isWorthKeeping(const Document &document)
{
    return document.tabKind() != TabKind::Placeholder || document.piece();
}

bool isWorthReopening(const Document &document)
{
    return document.isModified() || !document.origin().path.isEmpty() || !document.isLoaded() ||
           !document.moment().history->start.cells.isEmpty();
}

bool hasRunOn(const Document &document)
{
    return document.isLoaded() && document.status().generation != document.moment().world.generation;
}

} // namespace

Autosave::Autosave() : m_nextCatchUp(waitsPerCatchUp * shortestWaitMs)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestWaitMs);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::onTimer);
}

void Autosave::addWindow(Tabs &tabs)
{
    m_windows << &tabs;
    for (Document *document : tabs.all())
        watch(*document);
    connect(&tabs, &Tabs::added, this, &Autosave::watch);
    connect(&tabs, &Tabs::closed, this, &Autosave::noteClosed);
    connect(&tabs, &Tabs::changed, this, &Autosave::saveSoon);
}

void Autosave::removeWindow(Tabs &tabs)
{
    if (!m_windows.removeOne(&tabs))
        return;
    tabs.disconnect(this);
    // There may be more than are kept, and what is in no file matters most.
    QList<Document *> closing = tabs.all();
    std::stable_partition(closing.begin(), closing.end(), std::not_fn(&Document::isModified));
    for (Document *document : closing)
        noteClosed(*document);
    saveSoon();
}

QList<Document *> Autosave::documents() const
{
    QList<Document *> all;
    for (const Tabs *tabs : m_windows)
        all += tabs->all();
    return all;
}

void Autosave::watch(Document &document)
{
    for (const auto signal : {&Document::statusChanged, &Document::undoChanged, &Document::lookChanged,
                              &Document::selectionChanged, &Document::speedChanged, &Document::pieceChanged})
        connect(&document, signal, this, &Autosave::saveSoon);
}

void Autosave::noteClosed(Document &document)
{
    if (!isWorthReopening(document))
        return;
    m_closed.push_back(snapshotOf(document));
    forgetOldestClosed();
    saveSoon();
}

void Autosave::forgetOldestClosed()
{
    if (m_closed.size() > mostClosed)
        m_closed.erase(m_closed.begin(), m_closed.end() - mostClosed);
    emit closedTabsChanged();
}

std::vector<StoredWindow> Autosave::takeOver()
{
    StoredTabs left = m_store->takeOver();
    m_closed.insert(m_closed.begin(), left.closed.begin(), left.closed.end());
    forgetOldestClosed();
    std::ranges::move(m_oldStores.read(), std::back_inserter(left.windows));
    return left.windows;
}

void Autosave::bringBack(const StoredWindow &window, Tabs &tabs)
{
    // The one that is to be shown comes first, so that no other is shown, and read, on the way.
    const auto marked = std::ranges::find_if(window, &StoredTab::isCurrent);
    const qsizetype current = marked == window.end() ? 0 : marked - window.begin();
    const auto open = [&](qsizetype index) -> Document & {
        StoredTab tab = window[index];
        tab.isCurrent = index == current;
        return reopen(tab, tabs);
    };
    Document &shown = open(current);
    const qsizetype first = tabs.all().indexOf(&shown);
    for (qsizetype index = 0; index < std::ssize(window); ++index) {
        if (index != current)
            open(index);
    }
    tabs.move(first, std::min(first + current, tabs.all().size() - 1));
}

void Autosave::reopenClosed(Tabs &tabs)
{
    if (m_closed.empty())
        return;
    StoredTab tab = m_closed.back();
    m_closed.pop_back();
    tab.isCurrent = true;
    tab.isBrowsing = false;
    tab.sows = false;
    tab.split = {};
    reopen(tab, tabs);
    emit closedTabsChanged();
}

void Autosave::saveSoon()
{
    if (!m_isStopped && !m_timer.isActive())
        m_timer.start();
}

void Autosave::onTimer()
{
    if (!m_jobs.isIdle()) {
        saveSoon();
        return;
    }
    const bool isDue = m_nextCatchUp.hasExpired();
    if (isDue)
        m_nextCatchUp.setRemainingTime(waitsPerCatchUp * m_timer.interval());
    for (Document *document : documents()) {
        if (hasRunOn(*document) && (isDue || !document->isShown()))
            document->catchUp(whileAlive(*this, [this] { saveSoon(); }));
    }
    write([this](const Result<> &outcome) { report(outcome); });
}

void Autosave::saveNow(const Done &done)
{
    QList<QPointer<Document>> all;
    for (Document *document : documents())
        all << document;
    catchUpAndWrite(all, done);
}

void Autosave::catchUpAndWrite(QList<QPointer<Document>> left, const Done &done)
{
    left.removeIf([](const Document *document) { return !document || !document->isLoaded(); });
    if (left.isEmpty()) {
        write(done);
        return;
    }
    // A document that is closed meanwhile never answers.
    Document *document = left.takeFirst();
    auto *turn = new QObject(this);
    const auto goOn = [this, turn, document = QPointer(document), left, done] {
        if (document)
            document->disconnect(turn);
        turn->deleteLater();
        catchUpAndWrite(left, done);
    };
    connect(document, &QObject::destroyed, turn, goOn, Qt::QueuedConnection);
    document->catchUp(whileAlive(*turn, goOn));
}

void Autosave::write(const Done &done)
{
    StoredTabs tabs{{}, m_closed};
    for (const Tabs *window : m_windows) {
        StoredWindow &stored = tabs.windows.emplace_back();
        for (Document *document : window->all()) {
            if (isWorthKeeping(*document))
                stored.push_back(snapshotOf(*document));
        }
    }
    QElapsedTimer clock;
    clock.start();
    m_jobs.run(
        {}, [store = m_store, tabs](Task *task) { store->write(tabs, task); },
        [this, clock, done](const Result<> &outcome) {
            // Writing a large world again and again takes at most a fifth of the time.
            const qint64 wait = outcome ? 4 * clock.elapsed() : longestWaitMs;
            m_timer.setInterval(static_cast<int>(std::clamp<qint64>(wait, shortestWaitMs, longestWaitMs)));
            if (outcome)
                m_oldStores.remove();
            done(outcome);
        });
}

void Autosave::report(const Result<> &outcome)
{
    const QString problem = outcome ? QString() : outcome.error().message;
    if (!outcome)
        saveSoon();
    if (std::exchange(m_lastProblem, problem) == problem || problem.isEmpty())
        return;
    for (Tabs *tabs : m_windows)
        tabs->current()->say({Tr::tr("Autosave failed: %1").arg(problem), true});
}

bool Autosave::isBehind() const
{
    return std::ranges::any_of(documents(), [](Document *document) {
        return document->hasEditsUnderWay() || (isWorthKeeping(*document) && !isSnapshotCurrent(*document));
    });
}

void Autosave::stop()
{
    m_isStopped = true;
    m_timer.stop();
}

} // namespace rainbow
