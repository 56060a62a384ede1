#pragma once

#include "ui/Workspace.h"
#include "ui/models/CensusModel.h"
#include "ui/support/Widgets.h"

namespace rainbow {

/// Says what the world or the selection is, and lists the objects that it settles into.
class CensusDock : public QWidget
{
public:
    explicit CensusDock(const Workspace &workspace);
    void identify();

private:
    void study(const Scene &scene);
    void visit(int row);

    Workspace m_workspace;
    CensusModel m_model;
    QLabel *m_verdict = plainLabel("heading");
    QLabel *m_detail = plainLabel("hint");
    /// At which the objects are where the census says. None for a selection, which was run on its own.
    std::optional<Generation> m_generation;
    quint64 m_revision = 0;
    Jobs m_jobs{this, 1};
};

} // namespace rainbow
