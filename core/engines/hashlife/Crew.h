#pragma once

#include "core/engines/hashlife/Leaves.h"

#include <condition_variable>

namespace rainbow::hashlife {

/// Squares of one level whose results are wanted.
struct Job {
    std::array<Id, batchSize> ids;
    std::size_t count = 0;
    int level = 0;
    bool isOfPairs = false;
};

/// Lets the threads of one leap hand work to each other, and stop together.
///
/// An idle thread posts a wish, and a busy one grants it from its own backlog. So while all are busy, nothing
/// is shared but one flag that is only read.
class Crew
{
public:
    explicit Crew(int threads) : m_posts(threads) {}

    void begin();
    /// The leap is done, or must be given up.
    void dismiss();
    bool isDismissed() const { return m_isDismissed.load(std::memory_order_relaxed); }

    bool isAnyoneIdle() const { return m_idleCount.load(std::memory_order_relaxed) > 0; }
    /// For each idle thread, asks levelUpTo(the highest that it can take), which gives 0 if there is no such
    /// work, and then fill(that level, job).
    template <class LevelUpTo, class Fill>
    void offer(LevelUpTo levelUpTo, Fill fill)
    {
        for (Post &post : m_posts) {
            int wish = post.wish.load(std::memory_order_relaxed);
            const int level = wish > noWish ? levelUpTo(wish) : 0;
            if (!level || !post.wish.compare_exchange_strong(wish, beingGranted, std::memory_order_acquire))
                continue;
            m_idleCount.fetch_sub(1, std::memory_order_relaxed);
            fill(level, post.job);
            post.wish.store(granted, std::memory_order_release);
        }
    }
    /// Waits a moment for a job of at most this level, unless isDone() becomes true first.
    std::optional<Job> awaitJob(int thread, int highestLevel, const std::function<bool()> &isDone);
    /// Leaves the core to others for a moment.
    void rest();

private:
    static constexpr int noWish = 0;
    static constexpr int beingGranted = -1;
    static constexpr int granted = -2;

    struct alignas(64) Post {
        std::atomic<int> wish = noWish; ///< Or the highest level that the thread can take.
        Job job;
    };

    std::vector<Post> m_posts;
    std::atomic<bool> m_isDismissed = false;
    std::atomic<int> m_idleCount = 0;
    std::mutex m_restMutex;
    std::condition_variable m_dismissal;
};

} // namespace rainbow::hashlife
