#pragma once

#include "core/editing/Edit.h"
#include "core/engines/Automaton.h"
#include "core/model/PointHash.h"
#include "core/scripting/Host.h"
#include <unordered_map>

namespace rainbow::script {

/// A world in a script's hands. The blocks that it draws in are kept open until the whole is needed, and an
/// engine keeps the world between runs.
class Layer
{
public:
    Layer(LayerState state, Resources resources) : m_state(std::move(state)), m_resources(resources) {}

    /// All but its cells, which may be out of date.
    LayerState &about() { return m_state; }
    const Rule &rule() const { return m_state.file.world.rule; }
    Generation generation() const { return m_state.file.world.generation; }

    const World &world() noexcept(false);
    const LayerState &state() noexcept(false);
    Population population() noexcept(false);
    void apply(const Edit &edit) noexcept(false);
    void replace(const World &world);
    void advance(Generation count, const Monitor &monitor) noexcept(false);
    /// Gives up its engine.
    void rest() noexcept(false);

    Cell at(Point position) noexcept(false);
    void set(Point position, Cell cell) noexcept(false);
    /// Throws Failure if it is outside the grid.
    void requireInside(const Rect &area) const noexcept(false);

    // Golly's settings, which only scripts see.
    QString algorithm;
    qint64 base = 10;
    int exponent = 0;
    std::map<int, Color> stateColors;

private:
    void fetch();
    Point visit(Point position);

    LayerState m_state;
    Resources m_resources;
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
