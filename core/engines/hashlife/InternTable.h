#pragma once

#include "core/base/PageBuffer.h"
#include "core/base/ThreadTeam.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <new>
#include <span>

namespace rainbow::hashlife {

using Id = std::uint32_t;

/// Thrown instead of growing, since other threads may be reading. Whoever catches it stops them, makes room,
/// and tries again.
struct TableFull {
};

/// The entries that a collection keeps.
class Marks
{
public:
    explicit Marks(Id end) : m_words(end / 64 + 1) { m_words[0] = 1; }

    bool has(Id id) const { return (m_words[id / 64] >> (id % 64)) & 1; }
    /// False if it was there already.
    bool add(Id id)
    {
        const bool isNew = !has(id);
        m_words[id / 64] |= std::uint64_t{1} << (id % 64);
        return isNew;
    }

private:
    std::vector<std::uint64_t> m_words;
};

/// The hash of some whole words, such as a key without padding.
template <class Key>
Id hashOfWords(const Key &key)
{
    std::uint64_t hash = 0;
    std::uint64_t factor = 0x9e3779b97f4a7c15;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Key) / 8>>(key)) {
        const __uint128_t product = __uint128_t{word} * factor;
        hash += static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
        factor = factor * 0xd6e8feb86659fd93 + 2;
    }
    return static_cast<Id>(hash ^ hash >> 32);
}

/// As ==, which for arrays is a call to memcmp.
template <class Key>
bool sameWords(const Key &a, const Key &b)
{
    using Words = std::array<std::uint64_t, sizeof(Key) / 8>;
    const auto first = std::bit_cast<Words>(a);
    const auto second = std::bit_cast<Words>(b);
    std::uint64_t differences = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
        differences |= first[i] ^ second[i];
    return differences == 0;
}

/// For an entry that is all key.
template <class Entry>
struct ByContent { // NOLINT(bugprone-crtp-constructor-accessibility): entries are aggregates.
    bool isFree() const { return sameWords(static_cast<const Entry &>(*this), {}); }
    Id hash() const { return hashOfWords(static_cast<const Entry &>(*this)); }
};

/// Entries in an array, found by content through an open-addressed index. Several threads may intern at once;
/// all else needs the table to itself. An Entry has hash(), and isFree(), which holds for Entry{}. Entry 0 is
/// Entry{}, and is not in the index.
///
/// An id is less than the number of slots, so it leaves a slot's high bits free. They hold more of the hash,
/// which spares nearly every visit to a wrong entry, and each of those would be a cache miss.
template <class Entry>
class InternTable
{
public:
    /// The most that internAll() takes.
    static constexpr std::size_t mostAtOnce = 288;

    explicit InternTable(int threads) : m_cursors(threads)
    {
        (*this)[0] = {};
        std::fill_n(m_slots.as<Id>(), m_mask + 1, 0);
    }

    Entry &operator[](Id id) { return m_entries.as<Entry>()[id]; }
    const Entry &operator[](Id id) const { return m_entries.as<Entry>()[id]; }
    void prefetch(Id id) const
    {
        const auto *start = reinterpret_cast<const char *>(&(*this)[id]);
        __builtin_prefetch(start);
        __builtin_prefetch(start + sizeof(Entry) - 1);
    }
    /// No id is as great.
    Id end() const { return std::max(m_cleanEnd, std::min(m_shared.nextBlock.load(), capacity())); }
    std::size_t bytes() const
    {
        return m_shared.count.load(std::memory_order_relaxed) * (sizeof(Entry) + 3 * sizeof(Id));
    }

    /// The entry that `matches`, or else a new one from make().
    template <class Matches, class Make>
    Id intern(int thread, Id hash, Matches matches, Make make) noexcept(false)
    {
        for (Id place = hash;; ++place) {
            Id slot = slotAt(place).load(std::memory_order_acquire);
            if (!slot) {
                const Id id = takeId(thread);
                (*this)[id] = make();
                if (slotAt(place).compare_exchange_strong(slot, (hash & ~m_mask) | id,
                                                          std::memory_order_acq_rel))
                    return id;
                (*this)[id] = {};
                --m_cursors[thread].next;
            }
            if ((slot ^ hash) <= m_mask && matches((*this)[slot & m_mask]))
                return slot & m_mask;
        }
    }

    /// Looking many up at once lets their cache misses overlap. An entry's hash must be hashOfWords() of its
    /// key, and a key of zeros gives 0.
    template <class Key, class Matches, class Make>
    void internAll(int thread, std::span<const Key> keys, Id *ids, Matches matches, Make make) noexcept(false)
    {
        std::array<std::uint16_t, mostAtOnce> places;
        std::array<Id, mostAtOnce> hashes;
        std::size_t count = 0;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            ids[i] = 0; // NOLINT(clang-analyzer-security.ArrayBound): there is one for each key.
            places[count] = static_cast<std::uint16_t>(i);
            count += sameWords(keys[i], Key{}) ? 0 : 1;
        }
        for (std::size_t i = 0; i < count; ++i) {
            hashes[i] = hashOfWords(keys[places[i]]);
            __builtin_prefetch(&m_slots.as<Id>()[hashes[i] & m_mask]);
        }
        for (std::size_t i = 0; i < count; ++i)
            prefetch(likelyId(hashes[i]));
        for (std::size_t i = 0; i < count; ++i) {
            const Key &key = keys[places[i]];
            ids[places[i]] = intern(
                thread, hashes[i], [&](const Entry &entry) { return matches(entry, key); },
                [&] { return make(key); });
        }
    }

    /// For entries that are their own keys.
    void internAll(int thread, std::span<const Entry> entries, Id *ids) noexcept(false)
    {
        internAll(
            thread, entries, ids, [](const Entry &a, const Entry &b) { return sameWords(a, b); },
            std::identity());
    }

    /// Grows, if it has thrown TableFull.
    void makeRoom(ThreadTeam &team) noexcept(false)
    {
        if (m_shared.nextBlock <= capacity())
            return;
        if (m_mask >> 31)
            throw std::bad_alloc();
        m_cleanEnd = m_shared.nextBlock = capacity();
        const std::size_t size = (std::size_t{m_mask} + 1) * (m_mask < smallSlots ? 4 : 2);
        m_entries.growTo(capacityOf(size) * sizeof(Entry));
        m_slots.growTo(size * sizeof(Id));
        m_mask = static_cast<Id>(size - 1);
        reindex(team);
    }

    /// Frees every entry for which keeps(id) is false.
    template <class Keeps>
    void keepOnly(Keeps keeps, ThreadTeam &team)
    {
        m_cleanEnd = end();
        std::size_t count = 0;
        for (Id id = 1; id < m_cleanEnd; ++id) {
            if (keeps(id))
                ++count;
            else
                (*this)[id] = {};
        }
        m_shared.count = count;
        m_shared.nextBlock = 0;
        std::ranges::fill(m_cursors, Cursor{});
        reindex(team);
    }

private:
    static constexpr Id firstSlots = 4096;
    static constexpr Id smallSlots = 1 << 19;
    static constexpr Id blockSize = 128;

    /// What is left of the block of ids that one thread hands out.
    struct alignas(64) Cursor {
        Id next = 0;
        Id end = 0;
    };
    struct alignas(64) Shared {
        std::atomic<Id> nextBlock = 0;
        std::atomic<std::size_t> count = 0; ///< With the free entries of the blocks that were taken.
    };

    static constexpr std::size_t capacityOf(std::size_t size) { return size / 8 * 5; }
    Id capacity() const { return static_cast<Id>(capacityOf(std::size_t{m_mask} + 1)); }
    std::atomic_ref<Id> slotAt(Id place) const { return std::atomic_ref(m_slots.as<Id>()[place & m_mask]); }

    /// Without a branch, since it is only a guess.
    Id likelyId(Id hash) const
    {
        Id id = 0;
        for (Id step = 4; step-- > 0;) {
            const Id rest = slotAt(hash + step).load(std::memory_order_relaxed) ^ (hash & ~m_mask);
            id = rest <= m_mask ? rest : id;
        }
        return id;
    }

    Id takeId(int thread) noexcept(false)
    {
        for (Cursor &cursor = m_cursors[thread];;) {
            if (cursor.next == cursor.end)
                takeBlock(cursor);
            if (const Id id = cursor.next++; (*this)[id].isFree())
                return id;
        }
    }

    [[gnu::noinline]] void takeBlock(Cursor &cursor) noexcept(false)
    {
        const Id first = m_shared.nextBlock.fetch_add(blockSize, std::memory_order_relaxed);
        if (first >= capacity())
            throw TableFull{};
        cursor = {std::max<Id>(first, 1), first + blockSize};
        const std::span block(&(*this)[cursor.next], cursor.end - cursor.next);
        if (cursor.end > m_cleanEnd)
            std::ranges::fill(block, Entry{});
        m_shared.count.fetch_add(
            std::ranges::count_if(block, [](const Entry &entry) { return entry.isFree(); }),
            std::memory_order_relaxed);
    }

    void reindex(ThreadTeam &team)
    {
        constexpr std::size_t grain = 1 << 14;
        team.run(std::size_t{m_mask} + 1, 32 * grain, [this](std::size_t first, std::size_t last, int) {
            std::fill(m_slots.as<Id>() + first, m_slots.as<Id>() + last, 0);
        });
        team.run(m_cleanEnd, grain, [this](std::size_t first, std::size_t last, int) {
            for (; first < last; first += mostAtOnce)
                index(static_cast<Id>(first), static_cast<Id>(std::min(mostAtOnce, last - first)));
        });
    }

    void index(Id first, Id count)
    {
        std::array<Id, mostAtOnce> hashes;
        for (Id i = 0; i < count; ++i) {
            hashes[i] = (*this)[first + i].hash();
            __builtin_prefetch(&m_slots.as<Id>()[hashes[i] & m_mask], 1);
        }
        for (Id i = 0; i < count; ++i) {
            if ((*this)[first + i].isFree())
                continue;
            const Id slot = (hashes[i] & ~m_mask) | (first + i);
            for (Id place = hashes[i];; ++place) {
                Id found = slotAt(place).load(std::memory_order_relaxed);
                if (!found && slotAt(place).compare_exchange_strong(found, slot, std::memory_order_relaxed))
                    break;
            }
        }
    }

    Shared m_shared;
    PageBuffer m_entries{capacityOf(firstSlots) * sizeof(Entry)};
    PageBuffer m_slots{firstSlots * sizeof(Id)};
    std::vector<Cursor> m_cursors;
    Id m_mask = firstSlots - 1;
    Id m_cleanEnd = 1; ///< Entries before it have been written at least once.
};

} // namespace rainbow::hashlife
