#pragma once

#include "core/engines/hashlife/InternTable.h"

#include <optional>

namespace rainbow::hashlife {

/// Says how many generations on a result is.
using Tag = std::uint8_t;
inline constexpr Tag noResult = 0;

/// What is known of a node, in one word that any thread may read and change.
class Facts
{
public:
    static constexpr Id mostCourses = (1 << 23) - 1;

    Facts() = default;
    explicit Facts(bool isBottom) : m_word(isBottom ? bottomBit : 0) {}

    /// Whether its children are leaves, whose ids are not those of nodes.
    bool isBottom() const { return word().load(std::memory_order_relaxed) & bottomBit; }

    Tag tag() const { return static_cast<Tag>(word().load(std::memory_order_acquire)); }
    /// False if it has this result already, or another thread is working it out.
    bool claim(Tag wanted)
    {
        std::uint32_t found = word().load(std::memory_order_relaxed);
        while (static_cast<Tag>(found) != wanted && static_cast<Tag>(found) != claimed) {
            if (word().compare_exchange_weak(found, found | claimed, std::memory_order_relaxed))
                return true;
        }
        return false;
    }
    /// Ends a claim, once the result is written.
    void settle(Tag tag) { word().fetch_xor(claimed ^ tag, std::memory_order_release); }

    std::optional<Id> course() const
    {
        const Id stored = word().load(std::memory_order_acquire) >> courseShift;
        return stored ? std::optional(stored - 1) : std::nullopt;
    }
    void setCourse(Id course)
    {
        std::uint32_t found = word().load(std::memory_order_relaxed);
        while (!(found >> courseShift) &&
               !word().compare_exchange_weak(found, found | (course + 1) << courseShift,
                                             std::memory_order_release))
            ;
    }

    // Only while no other thread is at work.
    void forgetResult() { m_word &= ~std::uint32_t{claimed}; }
    void forgetCourse() { m_word &= bottomBit | claimed; }

private:
    static constexpr Tag claimed = 0xff;
    static constexpr std::uint32_t bottomBit = 1 << 8;
    static constexpr int courseShift = 9;

    std::atomic_ref<std::uint32_t> word() const { return std::atomic_ref(m_word); }

    mutable std::uint32_t m_word = 0;
};

} // namespace rainbow::hashlife
