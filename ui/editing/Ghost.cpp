#include "ui/editing/Ghost.h"

#include "core/pieces/Phasing.h"

namespace rainbow {

Ghost::Ghost(const Workspace &workspace, FloatingPiece &piece)
    : m_workspace(workspace), m_piece(piece), m_layer(workspace.canvases.addLayer<FloatingLayer>())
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
    if (!m_piece.isBeingAimed() || m_lookAhead == 0) {
        m_jobs.abandonAll();
        m_question.reset();
        m_isWorking = false;
        m_changes.reset();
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
    const auto compare = [world = scene.world, resources = scene.past.resources, edit = m_piece.landing(),
                          view = m_workspace.canvas().camera().visibleCells(),
                          count = m_lookAhead](Task *task) {
        const auto futureOf = [&](const World &start) {
            return liveCellsOf(futureIn(view, start, count, resources, task), start.rule);
        };
        World landed = world;
        edit.apply(landed);
        const Pattern withPiece = futureOf(landed);
        const Pattern withoutPiece = futureOf(world);
        return Changes{without(withPiece, withoutPiece), without(withoutPiece, withPiece)};
    };
    const auto paint = [compare](Task *task) {
        const Changes changes = compare(task);
        return std::pair(
            changes, overlaid(recolored(changes.gained, gainedColor), recolored(changes.lost, lostColor)));
    };
    m_jobs.run({}, paint, [this](const Result<std::pair<Changes, Pattern>> &future) {
        m_isWorking = false;
        m_changes = future ? std::optional(future->first) : std::nullopt;
        m_layer.setCells(future ? future->second : Pattern());
        if (m_isStale)
            refresh();
    });
}

} // namespace rainbow
