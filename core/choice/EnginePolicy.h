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
/// What `tiles` will cost can be forecast, and what `hashlife` will cost cannot. So `hashlife` gets trials,
/// in which it may lose a share of the forecast, and each generation that it gains earns what `tiles` would
/// have spent on it. A lost trial makes the next twice as long. While `hashlife` leads, short probes of
/// `tiles` keep the forecast true.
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
    void noteProbe(std::optional<double> generationCost, double seconds);
    /// An engine has failed, as at the memory limit. False if the other has too, with no gain since.
    bool noteFailure(Move engine);

private:
    double forecast(Generation left) const;
    double allowance(Generation left) const;
    double shortestTrial() const;
    double secondsUntilProbe() const;
    Turn nextOnTiles(Generation left) const;
    Turn nextOnHashLife(Generation left) const;
    void lose(double seconds);

    struct Account {
        double seconds = 0;
        double generations = 0;
        bool hasFailed = false;
    };
    Account &accountOf(Move engine) { return engine == Move::Tiles ? m_tiles : m_hashLife; }

    WorldProfile m_profile;
    Move m_leader = Move::Tiles;
    Account m_tiles;
    Account m_hashLife;
    double m_tileCost = 0;  ///< Of one generation, as last measured.
    double m_waste = 0;     ///< Beyond what `tiles` alone would have taken; negative once there are savings.
    double m_streak = 0;    ///< What `hashlife` has lost since it was last ahead.
    double m_lostTrial = 0; ///< The length of the last.
    double m_probeSeconds = 0;
    double m_stayUntil = 0; ///< In the leader's seconds: until then, the other is out of the question.
    double m_gainSinceProfile = 0;
    Generation m_sinceLoad = 0; ///< Of `tiles`.
    bool m_hasGainedSinceFailure = false;
};

} // namespace rainbow
