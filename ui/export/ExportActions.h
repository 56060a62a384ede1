#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/export/ExportSubject.h"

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
    /// It opens at the use of that kind that was last exported.
    void showDialog(Document &document, const Shot &view, bool animated);

private:
    using UseView = std::function<void(Document &, const Shot &)>;

    void withView(const UseView &use);
    /// The canvas does not have the whole of its long exposure yet.
    void developFirst(Document &document, const Shot &view, const UseView &use);
    void exportAnimation();
    void exportView(bool animated);
    void askWhere(Document &document, const ExportSubject &subject, const ExportChoices &choices);
    /// `work` runs on another thread, and gives any warnings.
    void write(Document &document, const QString &path, const std::function<QStringList(Task *)> &work);
    void copyView();

    Workspace m_workspace;
    std::optional<World> m_cover;
};

} // namespace rainbow
