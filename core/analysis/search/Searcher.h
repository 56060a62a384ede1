#pragma once

#include "core/analysis/search/Findings.h"
#include "core/analysis/search/Settler.h"

namespace rainbow::search {

/// Runs soups and counts what they leave, on one thread. The few that an Arena cannot settle go to
/// identify().
class Searcher
{
public:
    Searcher(const Recipe &recipe, KnownObjects &shared);

    /// Adds one soup. Its lifespan is measured only if it may be longer than `notableLifespan`.
    void search(quint64 soup, Findings &findings, Generation notableLifespan, Task *task) noexcept(false);

private:
    /// False if it does not settle.
    bool identifyFully(quint64 soup, Findings &findings, Task *task) noexcept(false);

    Rule m_rule;
    Soups m_soups;
    Settler m_settler;
};

} // namespace rainbow::search
