#include "ui/editing/Ghost.h"

#include "core/pieces/Phasing.h"

namespace rainbow {

Ghost::Ghost(const Workspace &workspace, FloatingPiece &piece)
    : m_workspace(workspace), m_piece(piece), m_layer(workspace.canvases.addLayer<FloatingLayer>(
                                                  true)) // Over the piece, to show whether that survives.
{
    m_layer.makeGhostly();
    connect(&piece, &FloatingPiece::changed, this, &Ghost::refresh);
    connect(&workspace.canvases, &CanvasArea::cameraMoved, this, &Ghost::refresh);
    connect(&workspace.current, &CurrentDocument::worldChanged, this, &Ghost::refresh);
}

void Ghost::setLookAhead(Generation generations)
{
    m_lookAhead = generations;
    m_jobs.abandonAll();
    m_question.reset();
    m_isWorking = false;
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
    m_workspace.current->worker().tryScene(m_question.get(), [this](const Result<Scene> &scene) {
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
         view = m_workspace.canvas().camera().visibleCells(), count = m_lookAhead, tint](Task *task) {
            const Pattern cells = futureIn(view, world, edit, count, resources, task);
            return std::pair(
                cells,
                recolored(world.rule.law().countsOnlyOddStates() ? liveCellsOf(cells, world.rule) : cells,
                          tint));
        },
        [this](const Result<std::pair<Pattern, Pattern>> &future) {
            m_isWorking = false;
            m_cells = future ? std::optional(future->first) : std::nullopt;
            m_layer.setCells(future ? future->second : Pattern());
            if (m_isStale)
                refresh();
        });
}

} // namespace rainbow
