#pragma once

#include "core/model/rule/Law.h"

#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>

namespace rainbow {

/// Room for what a local law has answered about 3×3 squares. StateStepper fills it, from any thread.
class LawAnswers
{
public:
    static constexpr int indexBits = 17;
    using Table = std::unique_ptr<std::uint8_t, decltype(&std::free)>;

    /// The same for all who use a law at one time. A large table is slow to ask, so an engine that had to
    /// start afresh would seem far slower to `auto` than it is.
    static std::shared_ptr<LawAnswers> of(const LawPtr &law);

    explicit LawAnswers(const Law &law);

    /// The calling thread's copy of what it has needed from `table`. Vector loads cannot be atomic, so they
    /// may read only this.
    std::uint8_t *ownTable();

    const bool seesCorners;
    // One of these two holds the answers, and is used only through atomics.
    Table table{nullptr, std::free};                ///< All, if they fit.
    std::vector<std::atomic<std::uint64_t>> recent; ///< By hash.

private:
    Table emptyTable() const;

    const std::uint64_t m_serial;
    std::size_t m_tableSize = 0;
    std::mutex m_mutex;
    std::map<std::uint64_t, Table> m_ownTables; ///< By the serial number of the thread.
};

} // namespace rainbow
