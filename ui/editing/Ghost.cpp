#include "ui/editing/Ghost.h"

#include "core/analysis/Phasing.h"

namespace rainbow {

Ghost::Ghost(const Workspace &workspace, FloatingPiece &piece)
    : m_workspace(workspace), m_piece(piece), m_layer(workspace.canvas.addLayer<FloatingLayer>())
{
    m_layer.makeGhostly();
    // Over the piece, so that one can see whether that survives.
    m_layer.setZValue(1);
    connect(&piece, &FloatingPiece::changed, this, &Ghost::refresh);
    connect(&workspace.canvas.navigator(), &Navigator::moved, this, &Ghost::refresh);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &Ghost::followWorld);
}

void Ghost::setLookAhead(Generation generations)
{
    m_lookAhead = generations;
    m_jobs.abandonAll();
    m_question.reset();
    m_isWorking = false;
    refresh();
}

void Ghost::followWorld()
{
    const std::pair now(m_workspace.current->revision(), m_workspace.current->status().generation);
    if (std::exchange(m_seen, now) != now)
        refresh();
}

/// Work under way is finished first, or a piece that keeps moving would never have a ghost.
void Ghost::refresh()
{
    if (!m_piece.isFloating() || m_lookAhead == 0) {
        m_jobs.abandonAll();
        m_question.reset();
        m_isWorking = false;
        m_cells.reset();
        m_layer.setCells({});
        return;
    }
    m_isStale = true;
    if (std::exchange(m_isWorking, true))
        return;
    m_question = std::make_unique<QObject>();
    m_workspace.current->worker().tryScene(m_question.get(), [this](const Outcome<Scene> &scene) {
        m_isWorking = scene.has_value();
        if (scene)
            foresee(*scene);
    });
}

void Ghost::foresee(const Scene &scene)
{
    m_isStale = false;
    const Color tint = isLight(m_workspace.current->look().background) ? 0xd05a00 : 0xffb02e;
    m_jobs.run(
        {},
        [world = scene.world, resources = scene.past.resources, edit = m_piece.landing(),
         view = m_workspace.canvas.camera().visibleCells(), count = m_lookAhead, tint](Task *task) {
            const Pattern cells = futureIn(view, world, edit, count, resources, task);
            return std::pair(
                cells,
                recolored(world.rule.law().countsOnlyOddStates() ? liveCellsOf(cells, world.rule) : cells,
                          tint));
        },
        [this](const Outcome<std::pair<Pattern, Pattern>> &future) {
            m_isWorking = false;
            m_cells = future ? std::optional(future->first) : std::nullopt;
            m_layer.setCells(future ? future->second : Pattern());
            if (m_isStale)
                refresh();
        });
}

} // namespace rainbow
