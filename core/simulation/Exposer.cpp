#include "core/simulation/Exposer.h"

#include "core/model/ValueText.h"

namespace rainbow {
namespace {

constexpr std::size_t mostKeptExposures = 64;

bool isSameEdit(const Checkpoint &a, const Checkpoint &b)
{
    return a.world.generation == b.world.generation && a.world.cells.root() == b.world.cells.root() &&
           a.world.rule == b.world.rule && a.world.inheritance == b.world.inheritance;
}

/// The first generation at which two histories may differ. The newer may have forgotten its first edits.
Generation partingOf(const EditHistory &older, const EditHistory &newer)
{
    const auto first = std::ranges::find_if(
        older.edits, [&](const Checkpoint &edit) { return isSameEdit(edit, newer.edits.front()); });
    if (first == older.edits.end() || !isSameEdit({older.start}, {newer.start}))
        return minGeneration;
    const auto [ofOlder, ofNewer] =
        std::mismatch(first, older.edits.end(), newer.edits.begin(), newer.edits.end(), isSameEdit);
    return std::min(ofOlder == older.edits.end() ? maxGeneration : ofOlder->world.generation,
                    ofNewer == newer.edits.end() ? maxGeneration : ofNewer->world.generation);
}

} // namespace

Exposer::State Exposer::stateAt(const Automaton *present) const
{
    if (!m_isOn || !present)
        return State::Off;
    if (present->isExposing())
        return State::Exact;
    return m_tooVastFrom && present->generation() >= *m_tooVastFrom ? State::TooVast : State::Developing;
}

void Exposer::setOn(bool isOn, Automaton *present)
{
    if (std::exchange(m_isOn, isOn) == isOn || isOn)
        return;
    if (present)
        present->endExposure();
    m_kept.clear();
    m_replay.reset();
    m_tooVastFrom.reset();
    m_places = {};
}

void Exposer::follow(const History &history)
{
    const History older = std::exchange(m_history, history);
    if (!m_isOn || !older || older == history)
        return;
    const Generation parting = partingOf(*older, *history);
    m_kept.erase(m_kept.lower_bound(parting), m_kept.end());
    m_kept.erase(m_kept.begin(), m_kept.lower_bound(history->earliest()));
    m_replay.reset();
    if (m_tooVastFrom > parting)
        m_tooVastFrom.reset();
}

Result<> Exposer::advance(Automaton &present, Generation target, const Monitor &monitor)
{
    if (present.isExposing()) {
        const Result<bool> reached =
            attempt([&] { return advanceExposing(present, target, m_timeLimit, monitor); });
        if (reached)
            return {};
        // If it is the world itself that has failed, it will fail again.
        giveUp(present, reached.error());
    }
    return present.advance(target - present.generation(), monitor);
}

void Exposer::update(Automaton &present, Resources resources, const Monitor &monitor)
{
    const Result<> done = attempt([&] {
        if (stateAt(&present) == State::Developing)
            develop(present, resources, monitor);
        m_places = requireExposable(m_replay ? m_replay->automaton().exposure() : present.exposure());
    });
    if (!done)
        giveUp(present, done.error());
}

void Exposer::develop(Automaton &present, Resources resources, const Monitor &monitor)
{
    requireExposable(present.snapshot());
    const Generation now = present.generation();
    Pattern earlier;
    if (m_kept.contains(now)) {
        earlier = m_kept.at(now).places;
    } else if (now > m_history->earliest()) {
        // It is kept one generation short, since another edit of the present is likely.
        startReplay(now - 1, resources);
        const bool isDone = m_replay->advanceTo(now - 1, *m_history, m_timeLimit, monitor);
        keep(m_replay->automaton());
        if (!isDone)
            return;
        earlier = m_replay->automaton().exposure();
    }
    m_replay.reset();
    present.beginExposure(earlier);
}

void Exposer::startReplay(Generation goal, Resources resources)
{
    const auto after = m_kept.upper_bound(goal);
    const Kept from =
        after == m_kept.begin() ? Kept{m_history->edits.front().world, {}} : std::prev(after)->second;
    const Generation reached = m_replay ? m_replay->automaton().generation() : maxGeneration;
    if (reached >= from.world.generation && reached <= goal)
        return;
    if (after == m_kept.begin() && !m_history->reachesStart())
        m_remarks
            << Tr::tr("the long exposure begins at generation %1, the earliest that the timeline still has")
                   .arg(grouped(m_history->earliest()));
    m_replay.reset();
    m_timeLimit = TimeLimit(TimeLimit::secondsOnCanvas);
    m_replay.emplace(from.world, from.places, resources);
}

void Exposer::giveUp(Automaton &present, const Error &error)
{
    present.endExposure();
    m_tooVastFrom = present.generation();
    m_timeLimit = TimeLimit(TimeLimit::secondsOnCanvas);
    m_replay.reset();
    m_places = {};
    m_remarks << error.message;
}

void Exposer::keep(Automaton &automaton)
{
    if (!automaton.isExposing())
        return;
    Kept kept{automaton.world(), automaton.exposure()};
    kept.bytes = static_cast<std::size_t>(exposureBytes(kept.places) + exposureBytes(kept.world.cells));
    m_kept[automaton.generation()] = std::move(kept);
    thin();
}

void Exposer::rest(Automaton &present)
{
    keep(present);
    m_replay.reset();
}

/// Drops those whose loss leaves the least gap for their age, so that the recent past stays quickest to
/// reach.
void Exposer::thin()
{
    std::size_t bytes = 0;
    for (const auto &entry : m_kept)
        bytes += entry.second.bytes;
    while (m_kept.size() > 1 && (bytes > m_memory || m_kept.size() > mostKeptExposures)) {
        const Generation last = m_kept.rbegin()->first;
        auto least = m_kept.begin();
        double leastGap = std::numeric_limits<double>::infinity();
        Generation before = m_history->earliest();
        for (auto entry = m_kept.begin(); entry->first != last; before = (entry++)->first) {
            const double gap = static_cast<double>(std::next(entry)->first - before) /
                               std::sqrt(static_cast<double>(last - entry->first));
            if (gap < leastGap)
                std::tie(least, leastGap) = std::pair(entry, gap);
        }
        bytes -= least->second.bytes;
        m_kept.erase(least);
    }
}

} // namespace rainbow
