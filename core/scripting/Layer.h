#pragma once

#include "core/editing/Edit.h"
#include "core/engines/Automaton.h"
#include "core/model/PointHash.h"
#include "core/scripting/Algorithms.h"
#include "core/scripting/Host.h"
#include <unordered_map>

namespace rainbow::script {

/// Golly's, which only scripts see.
struct StepSettings {
    Algorithm algorithm = Algorithm::QuickLife;
    qint64 base = 10;
    int exponent = 0;

    static StepSettings of(Algorithm chosen) { return {chosen, chosen == Algorithm::QuickLife ? 10 : 8}; }
};

/// A world in a script's hands. The blocks that it draws in are kept open until the whole is needed, and an
/// engine keeps the world between runs.
class Layer
{
public:
    Layer(LayerState state, Resources resources)
        : steps(StepSettings::of(algorithmFor(state.file.world.rule))), m_state(std::move(state)),
          m_resources(resources)
    {
    }

    /// All but its cells, which may be out of date.
    LayerState &about() { return m_state; }
    const Rule &rule() const { return m_state.file.world.rule; }
    Generation generation() const { return m_state.file.world.generation; }

    const World &world() noexcept(false);
    const LayerState &state() noexcept(false);
    /// As in Golly, of all cells that are not in state 0.
    Population population() noexcept(false);
    bool isEmpty() noexcept(false);
    void apply(const Edit &edit) noexcept(false);
    void replace(const World &world);
    void advance(Generation count, const Monitor &monitor) noexcept(false);
    /// Goes back to its start, with the selection and steps that it had when it left that.
    void reset() noexcept(false);
    /// Takes an algorithm that runs its rule, if it has another.
    void fitAlgorithm();
    /// Gives up its engine.
    void rest() noexcept(false);

    Cell at(Point position) noexcept(false);
    void set(Point position, Cell cell) noexcept(false);
    /// Throws Failure if it is outside the grid.
    void requireInside(const Rect &area) const noexcept(false);

    StepSettings steps;
    bool needsHomeView = false; ///< From g.new, until the host's camera has been moved.
    std::map<int, Color> stateColors;

private:
    void fetch();
    Point visit(Point position);

    LayerState m_state;
    Resources m_resources;
    std::optional<std::pair<Rect, StepSettings>> m_atStart;
    std::unordered_map<Point, BlockDraft, PointHash>
        m_pending; ///< By corner: the blocks that have been drawn in.
    std::unique_ptr<Automaton> m_engine;
    bool m_isEngineAhead = false; ///< It has run since m_state had its cells.
    bool m_isEngineBehind = true;
    std::optional<Point> m_lastCorner;
    const Block *m_lastBlock = nullptr;
    BlockDraft *m_lastDraft = nullptr;
};

} // namespace rainbow::script
