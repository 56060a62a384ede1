#include "core/analysis/search/Findings.h"

namespace rainbow::search {

void Findings::count(const ObjectKind &kind, quint64 soup)
{
    Count &entry = census[kind.code];
    if (entry.count++ == 0)
        entry.cycle = kind.cycle;
    if (entry.samples.size() < mostSamples && (entry.samples.empty() || entry.samples.back() != soup))
        entry.samples.push_back(soup);
}

void Findings::enter(Records &records, Record record)
{
    if (record.value <= bar(records))
        return;
    records.insert(std::ranges::upper_bound(records, record.value, std::greater(), &Record::value), record);
    records.resize(std::min(records.size(), mostRecords));
}

void Findings::merge(const Findings &later)
{
    const auto append = [](std::vector<quint64> &list, const std::vector<quint64> &more, std::size_t most) {
        list.insert(list.end(), more.begin(), more.end());
        list.resize(std::min(list.size(), most));
    };
    soups += later.soups;
    unsettled += later.unsettled;
    append(unsettledSoups, later.unsettledSoups, mostUnsettled);
    for (const auto &[code, found] : later.census) {
        Count &entry = census[census.size() < mostKinds || census.contains(code) ? code : otherKinds];
        if (entry.count == 0)
            entry.cycle = found.cycle;
        entry.count += found.count;
        if (entry.samples.size() < mostSamples)
            append(entry.samples, found.samples, mostSamples);
    }
    for (const Record record : later.longestLived)
        enter(longestLived, record);
    for (const Record record : later.largest)
        enter(largest, record);
}

} // namespace rainbow::search
