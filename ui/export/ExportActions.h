#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/export/ExportDialog.h"

namespace rainbow {

/// Pictures and animations of the current document.
class ExportActions : public QObject
{
public:
    explicit ExportActions(const Workspace &workspace);

    QAction *picture;
    QAction *animation;
    QAction *copyImage;

    /// While another world covers the canvas, that is what is exported.
    void setCover(const std::optional<World> &world) { m_cover = world; }

private:
    void withView(const std::function<void(Document &, const Shot &)> &use);
    void showDialog(ExportDialog::Kind kind);
    void exportPicture(Document &document, const ExportDialog &dialog);
    void exportAnimation(Document &document, const ExportDialog &dialog);
    /// `work` runs on another thread, and gives any warnings.
    void write(Document &document, const QString &path, const std::function<QStringList(Task *)> &work);
    void copyView();

    Workspace m_workspace;
    std::optional<World> m_cover;
};

} // namespace rainbow
