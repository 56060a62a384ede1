#pragma once

#include "core/analysis/search/KnownObjects.h"
#include "core/analysis/search/Soups.h"
#include <map>

namespace rainbow::search {

/// What some soups have left.
struct Findings {
    static constexpr std::size_t mostSamples = 5;
    static constexpr std::size_t mostRecords = 10;
    static constexpr std::size_t mostUnsettled = 100;
    static constexpr std::size_t mostKinds = 20'000;
    /// The code under which any further kinds are counted.
    static constexpr auto otherKinds = "zz_OTHER";

    struct Count {
        Cycle cycle;
        quint64 count = 0;
        std::vector<quint64> samples; ///< The first soups that made it.
    };

    struct Record {
        qint64 value = 0;
        quint64 soup = 0;
    };
    using Records = std::vector<Record>; ///< The greatest first.

    quint64 soups = 0;
    quint64 unsettled = 0;
    std::map<QString, Count> census;
    std::vector<quint64> unsettledSoups; ///< The first of them.
    Records longestLived;                ///< In generations, to within four.
    Records largest;                     ///< In cells, once settled.

    void count(const ObjectKind &kind, quint64 soup);
    static void enter(Records &records, Record record);
    /// What a soup must beat to be entered.
    static qint64 bar(const Records &records)
    {
        return records.size() < mostRecords ? 0 : records.back().value;
    }
    /// With those of the soups that come next.
    void merge(const Findings &later);
};

/// A search, as far as it has come.
struct SearchState {
    Recipe recipe;
    Findings findings{};
};

} // namespace rainbow::search
