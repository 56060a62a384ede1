#include "core/engines/WorkerPool.h"

#include <hwy/cache_control.h>

#include <utility>

namespace rainbow {
namespace {

constexpr int spinsBeforeResting = 4000;

} // namespace

WorkerPool::~WorkerPool()
{
    m_isClosing = true;
    ++m_round;
    m_round.notify_all();
}

void WorkerPool::run(std::size_t count, std::size_t grain, const Job &job)
{
    if (threadCount() == 1 || count < 4 * grain) {
        job(0, count, 0);
        return;
    }
    for (int thread = static_cast<int>(m_helpers.size()) + 1; thread < threadCount(); ++thread)
        m_helpers.emplace_back([this, thread] { help(thread); });
    for (int thread = 0; thread < threadCount(); ++thread) {
        const auto [first, end] = partOf(thread, count);
        m_shares[thread].next.store(first, std::memory_order_relaxed);
        m_shares[thread].end = end;
    }
    m_job = &job;
    m_grain = grain;
    m_gate |= 1U;
    ++m_round;
    m_round.notify_all();
    work(0);
    // Only helpers that joined are waited for, so one that the system has paused delays nothing.
    m_gate &= ~1U;
    for (int spins = 0; m_gate.load() != 0; ++spins)
        spins < spinsBeforeResting ? hwy::Pause() : std::this_thread::yield();
    if (m_error)
        std::rethrow_exception(std::exchange(m_error, nullptr));
}

void WorkerPool::help(int thread)
{
    for (unsigned seen = 0;;) {
        for (int spins = 0; spins < spinsBeforeResting && m_round.load() == seen; ++spins)
            hwy::Pause();
        m_round.wait(seen);
        seen = m_round;
        if (m_isClosing)
            return;
        if (m_gate.fetch_add(2) & 1)
            work(thread);
        m_gate -= 2;
    }
}

void WorkerPool::work(int thread)
{
    try {
        for (std::size_t i = 0; i < m_shares.size(); ++i) {
            Share &share = m_shares[(thread + i) % m_shares.size()];
            for (std::size_t first = 0;
                 (first = share.next.fetch_add(m_grain, std::memory_order_relaxed)) < share.end;)
                (*m_job)(first, std::min(first + m_grain, share.end), thread);
        }
    } catch (...) {
        const std::lock_guard lock(m_errorMutex);
        m_error = std::current_exception();
    }
}

} // namespace rainbow
