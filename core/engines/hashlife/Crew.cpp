#include "core/engines/hashlife/Crew.h"

#include <hwy/cache_control.h>
#include <thread>

namespace rainbow::hashlife {

void Crew::begin()
{
    m_isDismissed = false;
}

void Crew::dismiss()
{
    {
        const std::scoped_lock lock(m_restMutex);
        m_isDismissed = true;
    }
    m_dismissal.notify_all();
}

std::optional<Job> Crew::awaitJob(int thread, int highestLevel, const std::function<bool()> &isDone)
{
    constexpr int mostSpins = 8000;
    Post &post = m_posts[thread];
    m_idleCount.fetch_add(1, std::memory_order_relaxed);
    post.wish.store(highestLevel, std::memory_order_release);
    for (int spins = 0; spins < mostSpins && post.wish.load(std::memory_order_relaxed) == highestLevel &&
                        !isDone() && !isDismissed();
         ++spins)
        hwy::Pause();
    if (post.wish.compare_exchange_strong(highestLevel, noWish, std::memory_order_relaxed)) {
        m_idleCount.fetch_sub(1, std::memory_order_relaxed);
        return {};
    }
    while (post.wish.load(std::memory_order_acquire) != granted)
        hwy::Pause();
    return post.job;
}

void Crew::rest()
{
    std::unique_lock lock(m_restMutex);
    m_dismissal.wait_for(lock, std::chrono::microseconds(200), [this] { return isDismissed(); });
}

} // namespace rainbow::hashlife
