#include "core/choice/EnginePolicy.h"

#include <algorithm>
#include <cmath>

namespace rainbow {
namespace {

/// `hashlife` may lose `share` of what the whole job would take on `tiles`; but since a forecast can be far
/// out, no more than `patience` times what `tiles` has really taken.
struct Odds {
    double share;
    double patience;
};
constexpr Odds usualOdds{0.5, 4};
constexpr Odds crowdedOdds{0.15, 0.5};
constexpr double probeShare = 1.0 / 20;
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
    if (m_tiles.generations == 0 || m_tiles.seconds == 0)
        return m_tileCost * ahead;
    const double power = std::clamp(m_tileCost * m_tiles.generations / m_tiles.seconds, 0.3, 1.0);
    const double age = m_tiles.generations + m_hashLife.generations;
    return m_tileCost * age / power * (std::pow(1 + ahead / age, power) - 1);
}

/// How much more `hashlife` may lose.
double EnginePolicy::allowance(Generation left) const
{
    const double ahead = forecast(left);
    const Odds odds = m_profile.isCrowded ? crowdedOdds : usualOdds;
    const double inAll = std::min(odds.share * (m_tiles.seconds + ahead), odds.patience * m_tiles.seconds);
    return std::min(inAll - m_waste, usualOdds.share * ahead - m_streak);
}

double EnginePolicy::shortestTrial() const
{
    return std::max({2e-3, 2 * m_lostTrial, m_profile.warmUpCost * (m_profile.isCrowded ? 4 : 1)});
}

double EnginePolicy::secondsUntilProbe() const
{
    const bool isFarAhead = m_hashLife.seconds * 50 < m_tileCost * m_hashLife.generations;
    const double due = (m_probeSeconds + m_profile.loadCost + 2e-3) / probeShare;
    return isFarAhead ? std::max(m_hashLife.seconds, shortestTurn) : due - m_hashLife.seconds;
}

EnginePolicy::Turn EnginePolicy::nextOnTiles(Generation left) const
{
    if (m_tiles.hasFailed)
        return {Move::HashLife, shortestTrial()};
    if (m_sinceLoad <= untilTilesSleep)
        return {Move::Tiles, shortestTurn};
    const bool mayTry = !m_hashLife.hasFailed && left >= shortestLeap && m_tiles.seconds >= m_stayUntil;
    if (mayTry && allowance(left) >= shortestTrial())
        return {Move::HashLife, allowance(left)};
    return {Move::Tiles, std::clamp(m_tiles.seconds / 8, shortestTurn, 0.05)};
}

EnginePolicy::Turn EnginePolicy::nextOnHashLife(Generation left) const
{
    const Turn giveUp{Move::Tiles, shortestTurn};
    if (m_hashLife.hasFailed || m_profile.openGenerations == 0)
        return giveUp;
    if (m_tiles.hasFailed)
        return {Move::HashLife, std::max(m_hashLife.seconds, shortestTurn)};
    // A start on `hashlife` gets time to warm up, unless `tiles` could be done by then.
    const double start =
        m_tiles.seconds > 0 ? 0 : std::min(2 * m_profile.warmUpCost, m_profile.loadCost + forecast(left));
    if (const double stay = std::max(start, m_stayUntil) - m_hashLife.seconds; stay > 0)
        return {Move::HashLife, stay};
    // Going back has its price too.
    const double seconds = allowance(left) + m_profile.loadCost + shortestTurn;
    if (seconds <= 0)
        return giveUp;
    if (secondsUntilProbe() <= 0)
        return {Move::Probe, 2 * shortestTurn};
    return {Move::HashLife, std::max(std::min(seconds, secondsUntilProbe()), shortestTurn)};
}

EnginePolicy::Turn EnginePolicy::next(Generation left) const
{
    return m_leader == Move::Tiles ? nextOnTiles(left) : nextOnHashLife(left);
}

void EnginePolicy::lose(double seconds)
{
    m_waste += seconds;
    m_streak = m_leader == Move::HashLife ? std::max(m_streak + seconds, 0.0) : 0;
}

void EnginePolicy::noteProfile(const WorldProfile &profile, Generation left, double seconds)
{
    lose(seconds);
    if (m_leader == Move::HashLife) {
        // On a world that has grown, `tiles` would have been slower than it was.
        const double cost = m_tileCost * profile.blocks / m_profile.blocks;
        lose((m_tileCost - cost) / 2 * m_gainSinceProfile);
        m_tileCost = cost;
        m_probeSeconds += seconds;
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
        m_lostTrial = std::max(m_lostTrial, m_streak);
    m_leader = to;
    m_stayUntil = 0;
    m_streak = 0;
    m_sinceLoad = 0;
    lose(seconds);
    // A trial that was allowed is not taken back for what the switch cost.
    if (to == Move::HashLife)
        m_stayUntil = m_hashLife.seconds + m_profile.warmUpCost;
}

void EnginePolicy::noteTurn(double seconds, Generation gained)
{
    const auto generations = static_cast<double>(gained);
    accountOf(m_leader).seconds += seconds;
    accountOf(m_leader).generations += generations;
    m_hasGainedSinceFailure = m_hasGainedSinceFailure || gained > 0;
    if (m_leader == Move::HashLife) {
        lose(seconds - generations * m_tileCost);
        m_gainSinceProfile += generations;
        m_profile.openGenerations -= std::min(gained, m_profile.openGenerations);
    } else if (gained > 0) {
        m_tileCost = seconds / generations;
        m_sinceLoad += gained;
    }
}

void EnginePolicy::noteProbe(std::optional<double> generationCost, double seconds)
{
    m_tileCost = generationCost.value_or(m_tileCost);
    // At the least, the next is twice as far in.
    m_probeSeconds = std::max(m_probeSeconds + seconds, 2 * probeShare * m_hashLife.seconds);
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
