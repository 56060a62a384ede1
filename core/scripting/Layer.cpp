#include "core/scripting/Layer.h"

#include "core/choice/EngineChoice.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/LayerRuns.h"

namespace rainbow::script {

void Layer::fetch()
{
    if (!m_isEngineAhead)
        return;
    m_state.file.world.cells = m_engine->snapshot();
    m_isEngineAhead = false;
    m_lastCorner.reset();
}

const World &Layer::world()
{
    fetch();
    World &world = m_state.file.world;
    if (!m_pending.empty()) {
        std::vector<PlacedBlock> drawn;
        std::vector<PlacedBlock> covered;
        static const NodePtr full = makeBlock(blockMask({}, Rect::everything()), plainCell);
        for (const auto &[corner, draft] : m_pending) {
            drawn.push_back({corner, draft.finish()});
            if (world.cells.blockAt(corner))
                covered.push_back({corner, full});
        }
        replace({overlaid(without(world.cells, Pattern::fromBlocks(covered)), Pattern::fromBlocks(drawn)),
                 world.rule, world.inheritance, world.generation});
    }
    return world;
}

const LayerState &Layer::state()
{
    // Equal cells in other nodes must not pass for a new start, which would cost a tab its later edits.
    if (world().generation <= m_state.start.generation && world() != m_state.start)
        m_state.start = world();
    return m_state;
}

Population Layer::population()
{
    const bool engineKnows = m_isEngineAhead && m_pending.empty() && !rule().law().countsOnlyOddStates();
    return engineKnows ? m_engine->population() : world().cells.population();
}

bool Layer::isEmpty()
{
    const bool hasLiveCells = m_isEngineAhead && m_pending.empty() && m_engine->population() > 0;
    return !hasLiveCells && world().cells.isEmpty();
}

void Layer::replace(const World &world)
{
    m_state.file.world = world;
    if (world.inheritance == Inheritance::None)
        m_state.file.world.cells = recolored(world.cells, white);
    m_pending.clear();
    m_isEngineAhead = false;
    m_isEngineBehind = true;
    m_lastCorner.reset();
}

void Layer::apply(const Edit &edit)
{
    World edited = world();
    edit.apply(edited);
    replace(edited);
    if (edit.kind == Edit::Kind::NewStart) {
        m_state.start = world();
        m_state.runs.reset();
    }
}

void Layer::advance(Generation count, const Monitor &monitor)
{
    if (generation() <= m_state.start.generation)
        m_atStart = {m_state.selection, steps};
    if (m_isEngineBehind || !m_pending.empty()) {
        const World &now = state().file.world;
        noteRun(m_state);
        if (m_engine && m_engine->rule() == now.rule && m_engine->inheritance() == now.inheritance)
            orThrow(m_engine->load(now.cells, now.generation));
        else
            m_engine = orThrow(makeAutomaton(Engine::Auto, now, m_resources));
        m_isEngineBehind = false;
    }
    const Result<> result = m_engine->advance(count, monitor);
    m_isEngineAhead = true;
    m_state.file.world.generation = m_engine->generation();
    m_state.reached = m_engine->generation();
    orThrow(result);
}

void Layer::reset()
{
    const World start = state().start;
    if (start.generation == generation())
        return;
    replace(start);
    if (m_atStart)
        std::tie(m_state.selection, steps) = *m_atStart;
    else
        fitAlgorithm();
}

void Layer::fitAlgorithm()
{
    if (const Algorithm fitting = algorithmFor(rule(), steps.algorithm); fitting != steps.algorithm)
        steps = StepSettings::of(fitting);
}

void Layer::rest()
{
    world();
    m_engine.reset();
    m_isEngineBehind = true;
}

void Layer::requireInside(const Rect &area) const
{
    if (!rule().grid().rect().contains(area))
        throw Failure(Tr::tr("%1,%2 is outside the grid").arg(area.x).arg(area.y));
}

/// Finds its block and its draft, and gives its place in them.
Point Layer::visit(Point position)
{
    fetch();
    const Point corner = blockCorner(position);
    if (!rule().grid().isUnbounded())
        requireInside({position.x, position.y, 1, 1});
    if (m_lastCorner != corner) {
        const auto pending = m_pending.find(corner);
        m_lastCorner = corner;
        m_lastDraft = pending == m_pending.end() ? nullptr : &pending->second;
        m_lastBlock = m_lastDraft ? nullptr : m_state.file.world.cells.blockAt(position);
    }
    return position - corner;
}

Cell Layer::at(Point position)
{
    const auto [x, y] = visit(position);
    if (m_lastDraft)
        return m_lastDraft->at(static_cast<int>(x), static_cast<int>(y));
    return m_lastBlock ? m_lastBlock->at(static_cast<int>(x), static_cast<int>(y)) : deadCell;
}

void Layer::set(Point position, Cell cell)
{
    constexpr std::size_t mostPending = 1000;
    constexpr std::size_t mostBytesOfBlock = blockArea * sizeof(Cell) + rootLevel * sizeof(PatternNode);
    if (static_cast<int>(stateOf(cell)) >= rule().states())
        throw Failure(Tr::tr("state %1 does not exist in a rule with %2 states")
                          .arg(stateOf(cell))
                          .arg(rule().states()));
    const Point place = visit(position);
    if (!m_lastDraft) {
        m_lastDraft = &m_pending[blockCorner(position)];
        if (m_lastBlock)
            m_lastBlock->forEachCell([&](int x, int y, Cell old) { m_lastDraft->set(y, Row{1} << x, old); });
    }
    m_lastDraft->set(static_cast<int>(place.y), Row{1} << place.x, cell);
    if (m_pending.size() > mostPending &&
        world().cells.blockCount() * mostBytesOfBlock > m_resources.memoryBytes &&
        world().cells.bytesBeyond({}) > m_resources.memoryBytes)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("the world needs more than the memory limit of %1 MB").arg(m_resources.memoryBytes >> 20));
}

} // namespace rainbow::script
