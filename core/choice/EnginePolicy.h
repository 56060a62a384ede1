#pragma once

#include "core/model/Geometry.h"

#include <optional>

namespace rainbow {

/// What a look at a world suggests of its costs, which are all in seconds.
struct WorldProfile {
    double blocks = 1;
    double generationCost = 0; ///< On `tiles`.
    double loadCost = 0;       ///< Of `tiles`.
    double warmUpCost = 0;     ///< The least that `hashlife` spends before it can gain.
    bool isCrowded = false;    ///< Like a soup, where `hashlife` seldom wins.
    bool fitsTiles = true;
    Generation openGenerations = maxGeneration; ///< Before a cell can reach the grid's edge.
};

/// Decides between `tiles` and `hashlife` from what they have cost so far. It has no clock and no engine.
///
/// What `tiles` will cost can be forecast, and what `hashlife` will cost cannot. So `hashlife` runs on
/// credit: it may fall behind `tiles` by a share of the forecast, and each generation that it gains pays back
/// what `tiles` would have spent on it. When the credit is gone, `tiles` takes over until there is enough for
/// a trial twice as long. While `hashlife` leads, short probes of `tiles` keep the forecast true.
class EnginePolicy
{
public:
    enum class Move { Tiles, HashLife, Probe };
    struct Turn {
        Move move;
        double seconds;
    };

    /// Just after a load every tile is awake, so these generations cost far more than later ones.
    static constexpr Generation untilTilesSleep = 3;

    EnginePolicy() = default;
    EnginePolicy(const WorldProfile &profile, Move first);

    /// With `left` generations to go. Before any move but the leader's, give a fresh profile and ask again.
    Turn next(Generation left) const;
    Move leader() const { return m_leader; }
    Generation openGenerations() const { return m_profile.openGenerations; }

    void noteProfile(const WorldProfile &profile, Generation left, double seconds);
    void noteSwitch(Move to, double seconds);
    void noteTurn(double seconds, Generation gained);
    /// With no cost if `tiles` could not run.
    void noteProbe(std::optional<double> generationCost);
    /// An engine has failed, as at the memory limit. False if the other has too, with no gain since.
    bool noteFailure(Move engine);

private:
    struct Account {
        double seconds = 0;
        bool hasFailed = false;
    };

    Account &accountOf(Move engine) { return engine == Move::Tiles ? m_tiles : m_hashLife; }
    double forecast(Generation left) const;
    double credit(Generation left) const;
    double shortestTrial() const;
    Turn nextOnHashLife(Generation left) const;

    WorldProfile m_profile;
    Move m_leader = Move::Tiles;
    Account m_tiles;
    Account m_hashLife;
    double m_tileCost = 0;        ///< Of one generation, as last measured.
    double m_tileGenerations = 0; ///< In all.
    double m_age = 0;             ///< The generations of both engines.
    double m_debt = 0;            ///< The time beyond what `tiles` alone would have taken.
    double m_debtBeforeTrial = 0;
    double m_lostTrial = 0; ///< The most that one has lost.
    double m_stayUntil = 0; ///< In the leader's seconds: until then, the other is out of the question.
    double m_lastProbe = 0; ///< In the seconds of `hashlife`.
    double m_gainSinceProfile = 0;
    Generation m_sinceLoad = 0; ///< Of `tiles`.
    bool m_hasGainedSinceFailure = false;
};

} // namespace rainbow
