#pragma once

#include "core/library/Lessons.h"
#include "ui/widgets/Forms.h"

#include <QFrame>
#include <QPushButton>

namespace rainbow {

/// Under the canvas: a lesson's page, in type that grows with the window, and the buttons that turn it.
class LessonBar : public QFrame
{
    Q_OBJECT

public:
    LessonBar();

    void showPage(std::size_t lesson, std::size_t page);
    /// To the window as it is now.
    void fitType();

signals:
    void nextWanted();
    void backWanted();
    void endWanted();
    void fullScreenWanted();

protected:
    void resizeEvent(QResizeEvent *) override { fitType(); }

private:
    /// Of the lesson's longest page.
    int textHeight(const QFont &font, int room) const;

    QStringList m_texts;
    QLabel *m_text = plainLabel("lessonText");
    QLabel *m_predict;
    QLabel *m_title = plainLabel("lessonTitle");
    QPushButton *m_back = new QPushButton;
    QPushButton *m_next = new QPushButton;
    QToolButton *m_fullScreen;
    QToolButton *m_end;
};

} // namespace rainbow
