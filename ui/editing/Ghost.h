#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/FloatingPiece.h"

namespace rainbow {

/// Shows what the view will hold some generations after the floating piece lands.
class Ghost : public QObject
{
public:
    Ghost(const Workspace &workspace, FloatingPiece &piece);

    /// 0 is off.
    void setLookAhead(Generation generations);
    /// Nothing while it is out of date.
    std::optional<Pattern> cells() const { return m_isStale || m_isWorking ? std::nullopt : m_cells; }

private:
    void refresh();
    void foresee(const Scene &scene);

    Workspace m_workspace;
    FloatingPiece &m_piece;
    FloatingLayer &m_layer;
    Generation m_lookAhead = 0;
    std::optional<Pattern> m_cells;
    bool m_isStale = false;
    bool m_isWorking = false;
    std::unique_ptr<QObject> m_question;
    Jobs m_jobs;
};

} // namespace rainbow
