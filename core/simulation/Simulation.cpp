#include "core/simulation/Simulation.h"

#include "core/choice/Reversal.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

/// A run backwards past generation 0 keeps the start that was there, as if it were the last edit.
bool endsInFormerStart(const EditHistory &history)
{
    return history.start.generation < 0 && history.lastEdit().generation == 0;
}

} // namespace

Simulation::Simulation(const Moment &start, EngineMaker makeEngine)
    : m_makeEngine(std::move(makeEngine)), m_resting(start.world)
{
    if (!m_makeEngine)
        m_makeEngine = [](Engine engine, const World &world, Resources resources) {
            return makeAutomaton(engine, world, resources);
        };
    if (start.history)
        m_timeline.restore(start);
    else
        m_timeline.restart(start.world);
    m_exposer.setMemory(m_allowance.timelineBytes);
}

Simulation::News Simulation::takeNews()
{
    m_news.remarks << m_exposer.takeRemarks();
    return std::exchange(m_news, {});
}

void Simulation::sample(const Viewport &viewport, Samples &samples) const
{
    if (m_engine)
        m_engine->sample(viewport, samples);
    else
        samplePattern(m_resting.cells, viewport, samples);
}

Past Simulation::past() const
{
    Past past{m_timeline.keptBefore(generation()), {1, m_allowance.engineBytes}};
    past.kept.push_back(world());
    return past;
}

void Simulation::adopt(const World &world)
{
    const bool isSameGame = m_engine && world.rule == rule() && world.inheritance == inheritance();
    if (isSameGame && m_engine->load(world.cells, world.generation))
        return;
    auto chosen = m_makeEngine(m_choice, world, m_allowance.resources());
    if (chosen || m_choice == Engine::Auto) {
        m_engine = orThrow(std::move(chosen));
    } else {
        m_engine = orThrow(m_makeEngine(Engine::Auto, world, m_allowance.resources()));
        m_choice = Engine::Auto;
        m_news.remarks << Tr::tr("the engine is automatic again, since %1").arg(chosen.error().message);
    }
    m_resting = {};
}

void Simulation::chooseEngine(Engine engine)
{
    m_engine = orThrow(m_makeEngine(engine, world(), m_allowance.resources()));
    m_choice = engine;
    m_resting = {};
}

void Simulation::setAllowance(const Allowance &allowance)
{
    if (allowance.threads != m_allowance.threads || allowance.engineBytes != m_allowance.engineBytes)
        rest();
    m_allowance = allowance;
    m_timeline.setMemory(allowance.timelineBytes);
    m_exposer.setMemory(allowance.timelineBytes);
}

void Simulation::wake()
{
    if (!m_engine)
        adopt(world());
}

void Simulation::rest()
{
    m_exposer.follow(m_timeline.history());
    if (m_engine)
        m_exposer.rest(*m_engine);
    m_resting = world();
    m_engine.reset();
}

bool Simulation::edit(const Edit &edit)
{
    const Moment before = moment();
    World edited = before.world;
    const QString remark = edit.apply(edited);
    const bool restarts = edit.kind == Edit::Kind::NewStart;
    if (edited == before.world && (!restarts || m_timeline.furthest() == m_timeline.earliest()))
        return false;

    // The generations that pass during a stroke belong to it.
    if (edit.stroke && edit.stroke == m_stroke)
        m_timeChange.reset();
    endTimeChange();
    adopt(edited);
    m_revision = ++m_lastRevision;
    if (restarts)
        m_timeline.restart(world());
    else
        m_timeline.recordEdit(world());
    note(restarts ? Jump::FreshStart : Jump::Edit);
    if (edit.kind == Edit::Kind::Repaint)
        note(Jump::Time);
    announce(edit.label, before, edit.stroke);
    const Generation lastEdit = before.history->lastEdit().generation;
    if (!remark.isEmpty())
        m_news.remarks << remark;
    else if (!restarts && lastEdit > before.world.generation && endsInFormerStart(*before.history))
        m_news.remarks << Tr::tr("Generation 0 now follows from this change. Undo brings back the old one.");
    else if (!restarts && lastEdit > before.world.generation)
        m_news.remarks << Tr::tr("This takes the place of your edit at generation %1. Undo brings that back.")
                              .arg(grouped(lastEdit));
    return true;
}

void Simulation::restore(const Moment &moment)
{
    const bool isSameStart = moment.history->start.cells.root() == m_timeline.history()->start.cells.root();
    // Undo must work even where no engine can hold the world any more.
    if (!attempt([&] { adopt(moment.world); })) {
        m_engine.reset();
        m_resting = moment.world;
    }
    m_timeline.restore(moment);
    m_revision = moment.revision;
    m_stroke = 0;
    m_timeChange.reset();
    note(isSameStart ? Jump::Time : Jump::FreshStart);
}

void Simulation::reset()
{
    endTimeChange();
    const std::shared_ptr<const EditHistory> history = m_timeline.history();
    const World &start = history->start;
    if (endsInFormerStart(*history) && history->lastEdit().rule == rule()) {
        returnToLastEdit(Tr::tr("Reset"));
        return;
    }
    if (start.rule == rule() && start.inheritance == inheritance() && history->reachesStart()) {
        beginTimeChange(Tr::tr("Reset"));
        adopt(start);
        note(Jump::Time);
        endTimeChange();
        return;
    }
    const Moment before = moment();
    const Pattern cells = trimmedTo(rule(), carriedOver(start.cells, start.rule, rule()));
    adopt({cells, rule(), inheritance(), start.generation});
    m_revision = ++m_lastRevision;
    m_timeline.take(history->restartedFrom(world()));
    note(Jump::FreshStart);
    announce(Tr::tr("Reset"), before, 0);
}

void Simulation::goToLastEdit()
{
    returnToLastEdit(Tr::tr("Go to the Last Edit"));
}

void Simulation::returnToLastEdit(const QString &label)
{
    endTimeChange();
    const Moment before = moment();
    const EditHistory &history = *before.history;
    if (history.leftBehind.empty() && generation() == history.lastEdit().generation)
        return;
    adopt(history.lastEdit());
    if (!history.leftBehind.empty())
        m_timeline.take(history.rejoined());
    note(history.leftBehind.empty() ? Jump::Time : Jump::FreshStart);
    announce(label, before, 0);
}

void Simulation::beginRun(const QString &label)
{
    beginTimeChange(label);
    if (m_timeline.branchAt(generation()) && !endsInFormerStart(*m_timeline.history()))
        m_news.remarks << Tr::tr("This run leaves your edit at generation %1 behind. Run > Timeline > Go to "
                                 "the Last Edit brings it back.")
                              .arg(grouped(m_timeline.history()->lastEdit().generation));
}

Generation Simulation::beginSeek(Generation goal, quint64 stroke)
{
    beginTimeChange(Tr::tr("Go to Generation"), stroke);
    goal = std::max(goal, earliestReachable());
    const World &base = m_timeline.latestBefore(goal);
    if (generation() > std::max(goal, base.generation) || generation() < base.generation)
        adopt(base);
    note(Jump::Time);
    return goal;
}

Generation Simulation::earliestReachable() const
{
    const EditHistory &history = *m_timeline.history();
    return history.reachesStart() && history.start.rule.reversed() ? minGeneration : history.earliest();
}

/// From the start, which then moves back with it.
bool Simulation::goBackTo(Generation target, const Monitor &monitor)
{
    const Generation count = generation() - target;
    const Reversal reversal(world(), count);
    const auto mirror = orThrow(m_makeEngine(m_choice, reversal.mirror(), m_allowance.resources()));
    orThrow(mirror->advance(count, monitor));
    const World earlier = reversal.reflect(mirror->world());
    if (earlier.generation == generation())
        return false;

    EditHistory history = *m_timeline.history();
    // Running forward again would not bring back the colours of the start, so it is kept as an edit is.
    if (m_reversedHistory.lock() == m_timeline.history())
        history.edits.erase(history.edits.begin());
    else if (!history.start.cells.uniformColor())
        m_news.remarks << Tr::tr("Going back, cells return exactly, but colours that mix do not unmix. The "
                                 "timeline keeps generation %1 as it was.")
                              .arg(grouped(generation()));
    history.start = earlier;
    history.edits.insert(history.edits.begin(), {earlier, 0});
    adopt(earlier);
    const Generation furthest = m_timeline.furthest();
    m_timeline.take(std::move(history));
    m_timeline.reach(furthest);
    m_reversedHistory = m_timeline.history();
    note(Jump::Time);
    return generation() == target;
}

bool Simulation::advanceTo(Generation target, const Monitor &monitor)
{
    if (target < generation())
        return goBackTo(target, monitor);
    wake();
    const Result<> result = m_exposer.advance(*m_engine, target, monitor);
    m_timeline.reach(generation());
    orThrow(result);
    return generation() == target;
}

void Simulation::keepCheckpoint()
{
    m_timeline.keep(world());
    m_exposer.follow(m_timeline.history());
    if (m_engine)
        m_exposer.keep(*m_engine);
}

void Simulation::updateExposure(const Monitor &monitor)
{
    m_exposer.follow(m_timeline.history());
    if (m_engine && m_exposer.isOn())
        m_exposer.update(*m_engine, m_allowance.resources(), monitor);
}

void Simulation::beginTimeChange(const QString &label, quint64 stroke)
{
    if (!m_timeChange)
        m_timeChange = {label, moment(), stroke};
}

void Simulation::endTimeChange()
{
    const std::optional<TimeChange> timeChange = std::exchange(m_timeChange, {});
    if (timeChange && timeChange->from.world.generation != generation())
        announce(timeChange->label, timeChange->from, timeChange->stroke);
}

void Simulation::announce(const QString &label, const Moment &before, quint64 stroke)
{
    m_stroke = stroke;
    const Moment after = moment();
    m_news.changes.push_back(
        {label, before, after, stroke, before.world.cells.bytesBeyond(after.world.cells)});
}

} // namespace rainbow
