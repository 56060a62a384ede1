#pragma once

#include "core/simulation/Messages.h"

namespace rainbow {

/// The population and colour mix at the generations that were shown, in order. It thins itself as it grows.
class PopulationHistory
{
public:
    static constexpr std::size_t mostTallies = 8192;

    const std::vector<Tally> &tallies() const { return m_tallies; }
    void add(const Tally &tally);
    /// An edit in the past leaves the old future behind.
    void forgetAfter(Generation generation);

private:
    std::vector<Tally> m_tallies;
};

} // namespace rainbow
