#pragma once

#include "core/ancestry/CellStory.h"
#include "ui/widgets/BirthSum.h"
#include "ui/widgets/Forms.h"

#include <QFrame>

namespace rainbow {

/// In a corner of the canvas: why one cell has its colour.
class StoryCard : public QFrame
{
public:
    explicit StoryCard(QWidget &canvas);

    void tell(const CellStory &story);
    void say(const QString &heading, const QString &text);
    /// Moves to the other side if the pointer comes near.
    void keepClearOf(QPoint pointer);

private:
    void place();

    QLabel *m_heading = plainLabel("storyHeading");
    QLabel *m_text = plainLabel("story");
    BirthSum *m_sum = new BirthSum;
    QLabel *m_note = plainLabel("hint");
    bool m_isOnRight = false;
};

} // namespace rainbow
