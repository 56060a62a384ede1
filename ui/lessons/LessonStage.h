#pragma once

#include "core/library/Lessons.h"
#include "ui/canvas/Workspace.h"

#include <QPointer>
#include <QTimer>

namespace rainbow {

/// The tabs that a lesson's pages are shown in. A tab that the user has changed is theirs: the stage never
/// moves or closes it, and opens another.
class LessonStage : public QObject
{
    Q_OBJECT

public:
    explicit LessonStage(const Workspace &workspace);

    /// It plays from generation `from` to the page's.
    void show(const LessonPage &page, const QString &title, Generation from);
    /// Its first tab stays, as an ordinary one.
    void clear();
    bool isInFront() const { return holds(*m_workspace.current); }
    /// Whether it is one of its tabs, and shows just what the page is about.
    bool showsThePage(const Document &document) const;

signals:
    /// One of its tabs was closed, or moved to another window.
    void broken();

private:
    bool holds(const Document &document) const;
    void openTabs(const QString &title);
    Document &openTab(const World &world, const QString &title, bool isFirst);
    void removeUnchanged(const QList<QPointer<Document>> &documents);
    void arrange();
    void seek(Generation generation);
    void playOn();
    void noteRemoval(const Document &document);

    Workspace m_workspace;
    const LessonPage *m_page = nullptr;
    QList<Document *> m_documents;
    Generation m_sought = 0;
    QTimer m_player;
};

} // namespace rainbow
