#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/census/CensusModel.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// Says what the world or the selection is, and lists the objects that it settles into.
class CensusDock : public QWidget
{
public:
    explicit CensusDock(const Workspace &workspace);

    QAction *identifyAction;

private:
    void identify();
    void study(Document &document, const Scene &scene, const Rect &selection);
    void present();
    void visit(const QModelIndex &index);
    void visitByKey(const QModelIndex &index);

    Workspace m_workspace;
    CensusModel m_model;
    QLabel *m_verdict = plainLabel("heading");
    QLabel *m_detail = plainLabel("hint");
};

} // namespace rainbow
