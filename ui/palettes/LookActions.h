#pragma once

#include "core/render/NamedLooks.h"
#include "ui/canvas/Workspace.h"

namespace rainbow {

/// The gallery of named looks, each shown on the present world; and the switch for a long exposure.
class LookActions : public QObject
{
public:
    explicit LookActions(const Workspace &workspace);

    QAction *gallery;
    QAction *exposure;
    QAction *save;

private:
    void showGallery();
    void openGallery(Document &document, const Scene &scene, const Camera &view);
    void setExposed(bool isExposed);
    void askToSave();
    void saveAs(const QString &name, const Look &look);
    void askToDelete(const QStringList &names);

    Workspace m_workspace;
};

} // namespace rainbow
