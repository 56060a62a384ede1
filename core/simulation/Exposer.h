#pragma once

#include "core/ancestry/Exposure.h"

#include <map>

namespace rainbow {

/// Keeps a simulation's long exposure. While time only runs forward, the simulation's own engine makes it.
/// After an edit or a jump it must be *developed*: replayed from the latest that was kept on the way.
class Exposer
{
public:
    enum class State { Off, Developing, Exact, TooVast };
    using History = std::shared_ptr<const EditHistory>;

    bool isOn() const { return m_isOn; }
    State stateAt(const Automaton *present) const;
    /// As of the last update(). While it is developing, it is of an earlier generation.
    const Pattern &places() const { return m_places; }
    /// What the user should be told, since the last call.
    QStringList takeRemarks() { return std::exchange(m_remarks, {}); }

    void setOn(bool isOn, Automaton *present) noexcept(false);
    void setMemory(std::size_t bytes) { m_memory = bytes; }
    /// Forgets whatever came from edits that are no longer in it.
    void follow(const History &history);

    /// Runs the simulation's engine, and goes on without the exposure if that proves too vast.
    [[nodiscard]] Result<> advance(Automaton &present, Generation target, const Monitor &monitor);
    /// Develops it if need be, for as long as the monitor allows, and brings places() up to date.
    void update(Automaton &present, Resources resources, const Monitor &monitor) noexcept(false);
    /// So that a later replay can start from here.
    void keep(Automaton &automaton) noexcept(false);
    /// The simulation is about to give up its engine.
    void rest(Automaton &present) noexcept(false);

private:
    struct Kept {
        World world;
        Pattern places;
        std::size_t bytes = 0;
    };

    void develop(Automaton &present, Resources resources, const Monitor &monitor) noexcept(false);
    void startReplay(Generation goal, Resources resources) noexcept(false);
    void giveUp(Automaton &present, const Error &error) noexcept(false);
    void thin();

    bool m_isOn = false;
    std::size_t m_memory = 0;
    History m_history;
    std::map<Generation, Kept> m_kept;
    std::optional<ExposureReplay> m_replay;
    TimeLimit m_timeLimit{TimeLimit::secondsOnCanvas};
    std::optional<Generation> m_tooVastFrom;
    Pattern m_places;
    QStringList m_remarks;
};

} // namespace rainbow
