#include "core/base/ThreadTeam.h"

#include <hwy/cache_control.h>
#include <thread>
#include <utility>

namespace rainbow {

class ThreadTeam::Pool
{
public:
    ~Pool()
    {
        m_isClosing = true;
        ++m_round;
        m_round.notify_all();
    }

    void workFor(ThreadTeam &team)
    {
        const std::unique_lock turn(m_turn, std::try_to_lock);
        if (!turn) {
            team.work(0);
            return;
        }
        for (int thread = static_cast<int>(m_helpers.size()) + 1; thread < team.threadCount(); ++thread)
            m_helpers.emplace_back([this, thread] { help(thread); });
        m_team = &team;
        m_teamSize = team.threadCount();
        m_gate |= 1U;
        ++m_round;
        m_round.notify_all();
        team.work(0);

        // Only helpers that joined are waited for, so one that the system has paused delays nothing.
        m_gate &= ~1U;
        for (int spins = 0; m_gate.load() != 0; ++spins) {
            if (spins < spinsBeforeResting)
                hwy::Pause();
            else
                std::this_thread::yield();
        }
    }

private:
    static constexpr int spinsBeforeResting = 4000;

    void help(int thread)
    {
        for (unsigned seen = 0;;) {
            const int mostSpins = thread < m_teamSize ? spinsBeforeResting : 0;
            for (int spins = 0; spins < mostSpins && m_round.load() == seen; ++spins)
                hwy::Pause();
            m_round.wait(seen);
            seen = m_round;
            if (m_isClosing)
                return;
            const bool isOpen = m_gate.fetch_add(2) & 1;
            if (isOpen && thread < m_teamSize)
                m_team->work(thread);
            m_gate -= 2;
        }
    }

    std::mutex m_turn;
    ThreadTeam *m_team = nullptr;
    std::atomic<int> m_teamSize = 0;
    std::atomic<unsigned> m_round = 0;
    std::atomic<unsigned> m_gate = 0; ///< Bit 0: helpers may join. The rest: how many are inside.
    std::atomic<bool> m_isClosing = false;
    std::vector<std::jthread> m_helpers;
};

void ThreadTeam::run(std::size_t count, std::size_t grain, const Job &job)
{
    if (threadCount() == 1 || count < 4 * grain) {
        job(0, count, 0);
        return;
    }
    for (int thread = 0; thread < threadCount(); ++thread) {
        const auto [first, end] = partOf(thread, count);
        m_shares[thread].next.store(first, std::memory_order_relaxed);
        m_shares[thread].end = end;
    }
    runTogether([&](int thread) {
        for (std::size_t i = 0; i < m_shares.size(); ++i) {
            Share &share = m_shares[(thread + i) % m_shares.size()];
            const auto take = [&] { return share.next.fetch_add(grain, std::memory_order_relaxed); };
            for (std::size_t first = take(); first < share.end; first = take())
                job(first, std::min(first + grain, share.end), thread);
        }
    });
}

void ThreadTeam::runTogether(const std::function<void(int)> &job)
{
    m_job = &job;
    static Pool pool;
    pool.workFor(*this);
    if (m_error)
        std::rethrow_exception(std::exchange(m_error, nullptr));
}

void ThreadTeam::work(int thread)
{
    try {
        (*m_job)(thread);
    } catch (...) {
        const std::scoped_lock lock(m_errorMutex);
        m_error = std::current_exception();
    }
}

} // namespace rainbow
