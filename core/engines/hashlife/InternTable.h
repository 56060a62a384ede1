#pragma once

#include "core/base/PageBuffer.h"

#include <algorithm>
#include <cstdint>
#include <new>

namespace rainbow::hashlife {

using Id = std::uint32_t;

/// Entries in an array, found by content through an open-addressed index. Entry 0 is all zeros, and is not
/// in the index.
///
/// An id is less than the number of slots, so it leaves a slot's high bits free. They hold more of the hash,
/// which spares nearly every visit to a wrong entry, and each of those would be a cache miss.
template <class Entry>
class InternTable
{
public:
    InternTable()
    {
        (*this)[0] = {};
        std::fill_n(slotArray(), m_mask + 1, 0);
    }

    Entry &operator[](Id id) { return m_entries.as<Entry>()[id]; }
    const Entry &operator[](Id id) const { return m_entries.as<Entry>()[id]; }
    Id end() const { return m_end; }
    std::size_t bytes() const { return m_count * (sizeof(Entry) + 3 * sizeof(Id)); }

    void prefetchSlot(Id hash) const { __builtin_prefetch(&slotArray()[hash & m_mask]); }
    void prefetchEntry(Id hash) const { __builtin_prefetch(&(*this)[slotArray()[hash & m_mask] & m_mask]); }

    /// 0 if no entry matches.
    template <class Matches>
    Id find(Id hash, Matches matches) const
    {
        for (Id place = hash;; ++place) {
            const Id slot = slotArray()[place & m_mask];
            if (!slot || ((slot ^ hash) <= m_mask && matches((*this)[slot & m_mask])))
                return slot & m_mask;
        }
    }

    template <class HashOf>
    Id insert(const Entry &entry, Id hash, HashOf hashOf)
    {
        if (m_count >= m_mask / 4 * 3) {
            if (m_mask >> 31)
                throw std::bad_alloc();
            m_slots = PageBuffer(2 * m_slots.size());
            m_mask = 2 * m_mask + 1;
            reindex(hashOf);
        }
        while (m_firstFree < m_end && (*this)[m_firstFree].isUsed)
            ++m_firstFree;
        if ((m_firstFree + 1) * sizeof(Entry) > m_entries.size())
            m_entries.growTo(2 * m_entries.size());
        const Id id = m_firstFree++;
        m_end = std::max(m_end, m_firstFree);
        (*this)[id] = entry;
        index(id, hash);
        return id;
    }

    /// Frees every entry that is not marked as used.
    template <class HashOf>
    void reindex(HashOf hashOf)
    {
        constexpr Id lookahead = 16;
        std::fill_n(slotArray(), std::size_t{m_mask} + 1, 0);
        m_firstFree = 1;
        m_count = 0;
        for (Id id = 1; id < m_end; ++id) {
            if (id + lookahead < m_end && (*this)[id + lookahead].isUsed)
                prefetchSlot(hashOf((*this)[id + lookahead]));
            if ((*this)[id].isUsed)
                index(id, hashOf((*this)[id]));
        }
    }

private:
    static constexpr Id firstSize = 1024;

    Id *slotArray() const { return m_slots.as<Id>(); }
    void index(Id id, Id hash)
    {
        Id place = hash;
        while (slotArray()[place & m_mask])
            ++place;
        slotArray()[place & m_mask] = (hash & ~m_mask) | id;
        ++m_count;
    }

    PageBuffer m_entries{firstSize * sizeof(Entry)};
    PageBuffer m_slots{firstSize * sizeof(Id)};
    Id m_mask = firstSize - 1;
    Id m_count = 0;
    Id m_end = 1;
    Id m_firstFree = 1; ///< No entry before it is free.
};

} // namespace rainbow::hashlife
