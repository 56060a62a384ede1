#include "core/choice/EnginePolicy.h"

#include <algorithm>
#include <cmath>

namespace rainbow {
namespace {

constexpr double shortestTurn = 0.5e-3;
constexpr Generation shortestLeap = 16;

} // namespace

EnginePolicy::EnginePolicy(const WorldProfile &profile, Move first)
    : m_profile(profile), m_leader(first), m_tileCost(profile.generationCost)
{
}

/// A cost that has been falling, as a soup's does, is taken to go on falling by the same power of time.
double EnginePolicy::forecast(Generation left) const
{
    const auto ahead = static_cast<double>(left);
    if (m_tileGenerations == 0 || m_tiles.seconds == 0)
        return m_tileCost * ahead;
    const double power = std::clamp(m_tileCost * m_tileGenerations / m_tiles.seconds, 0.3, 1.0);
    return m_tileCost * m_age / power * (std::pow(1 + ahead / m_age, power) - 1);
}

double EnginePolicy::credit(Generation left) const
{
    const double share = m_profile.isCrowded ? 0.15 : 0.5;
    const double ahead = forecast(left);
    // A forecast can be far out, so what `tiles` has really taken sets a limit too. If it has not run yet,
    // there is its load to save.
    const double patience = m_profile.isCrowded ? 0.5 : 4;
    const double limit = m_tiles.seconds > 0
                             ? std::min(share * (m_tiles.seconds + ahead), patience * m_tiles.seconds)
                             : std::min(m_profile.loadCost + ahead, patience * m_profile.warmUpCost);
    return std::min(limit - m_debt, m_profile.loadCost + ahead);
}

double EnginePolicy::shortestTrial() const
{
    return std::max({2e-3, 2 * m_lostTrial, m_profile.warmUpCost * (m_profile.isCrowded ? 4 : 1)});
}

EnginePolicy::Turn EnginePolicy::nextOnHashLife(Generation left) const
{
    // Going back has its price too.
    const double seconds = std::max(credit(left) + m_profile.loadCost, m_stayUntil - m_hashLife.seconds);
    if (seconds <= 0 || m_profile.openGenerations == 0)
        return {Move::Tiles, shortestTurn};
    // Probes take at most a twentieth of the time, and none where `tiles` is hopelessly far behind.
    const double untilProbe =
        std::max(2 * m_lastProbe, 20 * (m_profile.loadCost + 2e-3)) - m_hashLife.seconds;
    if (-m_debt > 50 * m_hashLife.seconds || m_hashLife.seconds < m_stayUntil)
        return {Move::HashLife,
                std::clamp(m_hashLife.seconds, shortestTurn, std::max(seconds, shortestTurn))};
    if (untilProbe <= 0)
        return {Move::Probe, 2 * shortestTurn};
    return {Move::HashLife, std::max(std::min(seconds, untilProbe), shortestTurn)};
}

EnginePolicy::Turn EnginePolicy::next(Generation left) const
{
    if (m_tiles.hasFailed)
        return {Move::HashLife, std::max(m_hashLife.seconds, shortestTrial())};
    if (m_leader == Move::HashLife && !m_hashLife.hasFailed)
        return nextOnHashLife(left);
    const bool mayTry = !m_hashLife.hasFailed && m_sinceLoad > untilTilesSleep && left >= shortestLeap &&
                        m_tiles.seconds >= m_stayUntil;
    if (mayTry && credit(left) >= shortestTrial())
        return {Move::HashLife, credit(left)};
    return {Move::Tiles, std::clamp(m_tiles.seconds / 8, shortestTurn, 0.05)};
}

void EnginePolicy::noteProfile(const WorldProfile &profile, Generation left, double seconds)
{
    m_debt += seconds;
    if (m_leader == Move::HashLife) {
        // On a world that has grown, `tiles` would have been slower than it was.
        const double cost = m_tileCost * profile.blocks / m_profile.blocks;
        m_debt += (m_tileCost - cost) / 2 * m_gainSinceProfile;
        m_tileCost = cost;
    }
    m_profile = profile;
    m_gainSinceProfile = 0;
    const bool isCramped =
        profile.openGenerations < left &&
        (profile.openGenerations < shortestLeap || forecast(profile.openGenerations) < shortestTrial());
    if (m_leader == Move::Tiles ? isCramped : !profile.fitsTiles)
        m_stayUntil = 2 * accountOf(m_leader).seconds + shortestTrial();
}

void EnginePolicy::noteSwitch(Move to, double seconds)
{
    if (to == Move::Tiles)
        m_lostTrial = std::max(m_lostTrial, m_debt - m_debtBeforeTrial);
    m_leader = to;
    m_sinceLoad = 0;
    m_debt += seconds;
    m_debtBeforeTrial = m_debt;
    // A trial that was allowed is not taken back for what the switch cost.
    m_stayUntil = to == Move::HashLife ? m_hashLife.seconds + m_profile.warmUpCost : 0;
}

void EnginePolicy::noteTurn(double seconds, Generation gained)
{
    const auto generations = static_cast<double>(gained);
    accountOf(m_leader).seconds += seconds;
    m_age += generations;
    m_hasGainedSinceFailure = m_hasGainedSinceFailure || gained > 0;
    if (m_leader == Move::HashLife) {
        m_debt += seconds - generations * m_tileCost;
        m_gainSinceProfile += generations;
        m_profile.openGenerations -= std::min(gained, m_profile.openGenerations);
    } else if (gained > 0) {
        m_tileCost = seconds / generations;
        m_tileGenerations += generations;
        m_sinceLoad += gained;
    }
}

void EnginePolicy::noteProbe(std::optional<double> generationCost)
{
    m_lastProbe = m_hashLife.seconds;
    if (!generationCost)
        return;
    // Savings that were reckoned at too high a price were never made.
    if (m_debt < 0)
        m_debt *= std::min(*generationCost / m_tileCost, 1.0);
    m_tileCost = *generationCost;
}

bool EnginePolicy::noteFailure(Move engine)
{
    Account &other = accountOf(engine == Move::Tiles ? Move::HashLife : Move::Tiles);
    const bool isStuck = other.hasFailed && !m_hasGainedSinceFailure;
    other.hasFailed = false;
    accountOf(engine).hasFailed = !isStuck;
    m_hasGainedSinceFailure = false;
    return !isStuck;
}

} // namespace rainbow
