#pragma once

#include "ui/lessons/LessonBar.h"
#include "ui/lessons/LessonStage.h"

namespace rainbow {

/// Starts lessons and turns their pages. A lesson shows while its tab is the current one.
class LessonActions : public QObject
{
    Q_OBJECT

public:
    explicit LessonActions(const Workspace &workspace);

    QAction *menu;
    LessonBar bar;

    /// By its place in lessons().
    void start(std::size_t lesson);

signals:
    /// A page is about to be shown, so whatever covers the canvas must go.
    void turning();
    /// The cell whose parents and sum the page shows, if it shows any.
    void birthChanged(std::optional<rainbow::Point> cell);

private:
    class MarkLayer;

    void turnTo(std::size_t lesson, std::size_t page, bool isOnward);
    void goOn();
    void finish();
    void goBack();
    void end();
    void enterDocument();
    void refresh();
    const LessonPage &shownPage() const { return lessons()[m_lesson].pages[m_page]; }

    Workspace m_workspace;
    LessonStage m_stage;
    QList<QAction *> m_whileShown;
    std::size_t m_lesson = 0;
    std::size_t m_page = 0;
    std::optional<Point> m_birth;
};

} // namespace rainbow
