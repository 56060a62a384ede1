#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace rainbow {

/// Shares a loop between the calling thread and helpers from the process's one pool. A generation can take
/// tens of microseconds, which is less than QThreadPool needs to wake, so helpers spin briefly between loops.
/// Each thread starts on the same part of every loop, to keep its cache warm, and then helps with the others'
/// parts. While the pool works for another team, the caller does the whole loop alone.
class ThreadTeam
{
public:
    /// Handles the items from `first` to before `end`; `thread` is below threadCount().
    using Job = std::function<void(std::size_t first, std::size_t end, int thread)>;

    explicit ThreadTeam(int threads) : m_shares(threads) {}

    void resize(int threads) { m_shares = std::vector<Share>(threads); }
    int threadCount() const { return static_cast<int>(m_shares.size()); }
    /// The first and the end of the items on which `thread` starts.
    std::pair<std::size_t, std::size_t> partOf(int thread, std::size_t count) const
    {
        return {count * thread / m_shares.size(), count * (thread + 1) / m_shares.size()};
    }
    /// Returns when all `count` items are done, `grain` at a time, and rethrows what a job threw.
    void run(std::size_t count, std::size_t grain, const Job &job) noexcept(false);
    /// Calls job(0) on this thread, and job(thread) on each helper that can join before that returns.
    void runTogether(const std::function<void(int thread)> &job) noexcept(false);

private:
    class Pool;
    struct alignas(64) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void work(int thread);

    std::vector<Share> m_shares;
    const std::function<void(int thread)> *m_job = nullptr;
    std::mutex m_errorMutex;
    std::exception_ptr m_error;
};

} // namespace rainbow
