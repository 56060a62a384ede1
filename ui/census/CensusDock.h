#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/census/CensusModel.h"
#include "ui/census/DossierView.h"
#include "ui/census/PeriodMapLayer.h"
#include "ui/widgets/Forms.h"

#include <QCheckBox>
#include <QListView>

namespace rainbow {

/// Says what the world or the selection is, measures it, and lists the objects that it settles into or emits.
class CensusDock : public QWidget
{
public:
    explicit CensusDock(const Workspace &workspace);

    QAction *identifyAction;
    QAction *copyAction;
    QAction *exportMapAction;

private:
    void identify();
    void study(Document &document, const Scene &scene, const Rect &selection);
    void present();
    /// Marks the verdict if the world has been edited since.
    void presentAge();
    std::optional<PeriodMap> periodMap() const;
    void copy();
    void exportMap();
    void adopt(const QString &rule);
    void visit(const QModelIndex &index);
    void visitByKey(const QModelIndex &index);

    Workspace m_workspace;
    CensusModel m_model;
    PeriodMapLayer &m_mapLayer;
    QLabel *m_stale = plainLabel("problem", Tr::tr("The world has been edited since. Ask again."));
    QLabel *m_verdict = plainLabel("heading");
    QLabel *m_detail = plainLabel("hint");
    DossierView *m_measures = new DossierView;
    QCheckBox *m_showsMap = new QCheckBox(Tr::tr("Show the period map"));
    QListView *m_objects;
};

} // namespace rainbow
