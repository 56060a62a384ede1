#include "core/analysis/search/Search.h"

#include "core/analysis/search/Searcher.h"
#include "core/base/Result.h"
#include <condition_variable>

namespace rainbow::search {
namespace {

/// Hands out soups a few at a time, and merges what comes back in their order.
class Batches
{
public:
    Batches(SearchState &state, quint64 end, Task &task)
        : m_state(state), m_next(state.findings.soups), m_end(end), m_task(task), m_shared(state.recipe.rule)
    {
    }

    void work()
    {
        const Result<> done = contained([this] {
            Searcher searcher(m_state.recipe, m_shared);
            while (searchBatch(searcher)) {
            }
        });
        const std::scoped_lock lock(m_mutex);
        if (!done && !failedWith(done, ErrorKind::Cancelled))
            m_error = done.error();
        m_merged.notify_all();
    }

    SearchState copyOfState()
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    Result<> outcome() const { return m_error ? failure(*m_error) : Result<>(); }

private:
    static constexpr quint64 batchSize = 16;
    static constexpr std::size_t mostWaiting = 2048;

    bool searchBatch(Searcher &searcher)
    {
        std::unique_lock lock(m_mutex);
        const auto isOver = [this] { return m_error || m_task.isCancelled() || m_next >= m_end; };
        m_merged.wait(lock, [&] { return m_waiting.size() < mostWaiting || isOver(); });
        if (isOver())
            return false;
        const quint64 first = m_next;
        const quint64 end = std::min((first / batchSize + 1) * batchSize, m_end);
        m_next = end;
        const Generation notable = Findings::bar(m_state.findings.longestLived);
        lock.unlock();

        Findings found;
        for (quint64 soup = first; soup < end && !m_task.isCancelled(); ++soup)
            searcher.search(soup, found, notable, &m_task);

        lock.lock();
        m_waiting[first] = std::move(found);
        while (auto next = m_waiting.extract(m_state.findings.soups))
            m_state.findings.merge(next.mapped());
        m_merged.notify_all();
        return true;
    }

    SearchState &m_state;
    quint64 m_next;
    quint64 m_end;
    Task &m_task;
    KnownObjects m_shared;
    std::mutex m_mutex;
    std::condition_variable m_merged;
    std::map<quint64, Findings> m_waiting; ///< By their first soup.
    std::optional<Error> m_error;
};

} // namespace

Result<> continueSearch(SearchState &state, const SearchOptions &options, Task &task)
{
    Batches batches(state, options.soups, task);
    std::vector<std::unique_ptr<QThread>> threads;
    for (int i = 0; i < options.threads; ++i) {
        threads.emplace_back(QThread::create([&batches] { batches.work(); }));
        threads.back()->start(options.priority);
    }
    for (const auto &thread : threads) {
        while (!thread->wait(300)) {
            if (options.report)
                options.report(batches.copyOfState());
        }
    }
    return batches.outcome();
}

} // namespace rainbow::search
