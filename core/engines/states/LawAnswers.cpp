#include "core/engines/states/LawAnswers.h"

#include <cmath>

namespace rainbow {
namespace {

/// Unlike an address or a thread's id, it is never used again.
std::uint64_t newSerial()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

std::shared_ptr<LawAnswers> LawAnswers::of(const LawPtr &law)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Law>, std::weak_ptr<LawAnswers>, std::owner_less<>> inUse;
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto &entry) { return entry.second.expired(); });
    std::shared_ptr<LawAnswers> answers = inUse[law].lock();
    if (!answers) {
        answers = std::make_shared<LawAnswers>(*law);
        inUse[law] = answers;
    }
    return answers;
}

LawAnswers::LawAnswers(const Law &law)
    : seesCorners((law.neighbors & ~vonNeumannNeighbors) != 0), m_serial(newSerial())
{
    constexpr double mostAnswers = 64e6;
    const double count = std::pow(law.states, seesCorners ? 9 : 5);
    if (count > mostAnswers) {
        recent = std::vector<std::atomic<std::uint64_t>>(std::size_t{1} << indexBits);
        return;
    }
    m_tableSize = std::llround(count) + 3;
    table = emptyTable();
}

LawAnswers::Table LawAnswers::emptyTable() const
{
    // calloc() takes memory only for the pages that come into use.
    Table empty(static_cast<std::uint8_t *>(std::calloc(m_tableSize, 1)), std::free);
    if (!empty)
        throw std::bad_alloc();
    return empty;
}

std::uint8_t *LawAnswers::ownTable()
{
    thread_local std::uint64_t thread = 0;
    thread_local std::uint64_t lastAnswers = 0;
    thread_local std::uint8_t *lastTable = nullptr;
    if (lastAnswers == m_serial)
        return lastTable;
    if (thread == 0)
        thread = newSerial();
    const std::scoped_lock lock(m_mutex);
    if (!m_ownTables.contains(thread))
        m_ownTables.emplace(thread, emptyTable());
    lastTable = m_ownTables.at(thread).get();
    lastAnswers = m_serial;
    return lastTable;
}

} // namespace rainbow
