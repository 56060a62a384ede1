#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/FloatingPiece.h"

namespace rainbow {

/// While a floating piece is being aimed, shows what it will have changed some generations after it lands.
class Ghost : public QObject
{
public:
    Ghost(const Workspace &workspace, FloatingPiece &piece);

    /// 0 is off.
    void setLookAhead(Generation generations);
    /// What there will be with the piece, and only with it; and what there will be only without it.
    struct Changes {
        Pattern gained;
        Pattern lost;
    };
    static constexpr Color gainedColor = 0x8fa8c8;
    static constexpr Color lostColor = 0xff4050;

    /// Nothing while it is out of date.
    std::optional<Changes> changes() const { return m_isStale || m_isWorking ? std::nullopt : m_changes; }

private:
    void refresh();
    void foresee(const Scene &scene);

    Workspace m_workspace;
    FloatingPiece &m_piece;
    FloatingLayer &m_layer;
    Generation m_lookAhead = 0;
    std::optional<Changes> m_changes;
    bool m_isStale = false;
    bool m_isWorking = false;
    std::unique_ptr<QObject> m_question;
    Jobs m_jobs;
};

} // namespace rainbow
