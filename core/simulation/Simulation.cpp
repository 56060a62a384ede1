#include "core/simulation/Simulation.h"

#include "core/model/ValueText.h"

namespace rainbow {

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
}

void Simulation::wake()
{
    if (!m_engine)
        adopt(world());
}

void Simulation::rest()
{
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
    endTimeChange();
    const Moment before = moment();
    const EditHistory &history = *before.history;
    if (history.leftBehind.empty() && generation() == history.lastEdit().generation)
        return;
    adopt(history.lastEdit());
    if (!history.leftBehind.empty())
        m_timeline.take(history.rejoined());
    note(history.leftBehind.empty() ? Jump::Time : Jump::FreshStart);
    announce(Tr::tr("Go to the Last Edit"), before, 0);
}

void Simulation::beginRun(const QString &label)
{
    beginTimeChange(label);
    if (m_timeline.branchAt(generation()))
        m_news.remarks << Tr::tr("This run leaves your edit at generation %1 behind. Run > Timeline > Go to "
                                 "the Last Edit brings it back.")
                              .arg(grouped(m_timeline.history()->lastEdit().generation));
}

Generation Simulation::beginSeek(Generation goal, quint64 stroke)
{
    beginTimeChange(Tr::tr("Go to Generation"), stroke);
    goal = std::max(goal, m_timeline.earliest());
    const World &base = m_timeline.latestBefore(goal);
    if (generation() > goal || generation() < base.generation)
        adopt(base);
    note(Jump::Time);
    return goal;
}

bool Simulation::advanceTo(Generation target, const Monitor &monitor)
{
    wake();
    const Result<> result = m_engine->advance(target - generation(), monitor);
    m_timeline.reach(generation());
    orThrow(result);
    return generation() == target;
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
