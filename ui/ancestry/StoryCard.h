#pragma once

#include "core/ancestry/CellStory.h"
#include "core/base/Tr.h"
#include "ui/widgets/BirthSum.h"
#include "ui/widgets/Forms.h"

#include <QFrame>

namespace rainbow {

/// Over the canvas: why one cell has its colour.
class StoryCard : public QFrame
{
public:
    explicit StoryCard(QWidget &canvas);

    void tell(const CellStory &story);
    void say(const QString &heading, const QString &text);
    /// Clear of the cell's `family` if there is room, and in type that grows with the canvas. For a room, it
    /// is larger and says less.
    void placeBeside(const QRect &family, const QRect &cell, bool isForARoom);

private:
    /// Gives the size that the card then needs.
    QSize takeTypeSize(int pixels);
    /// In the largest type, up to `mostPixels`, that has room there. False if none has.
    bool fitBeside(const QRect &subject, int mostPixels);

    QLabel *m_heading = plainLabel("storyHeading");
    QLabel *m_text = plainLabel("story");
    BirthSum *m_sum = new BirthSum;
    QLabel *m_note = plainLabel("hint");
    QLabel *m_invitation = plainLabel("hint", Tr::tr("Click to see all its ancestors."));
    bool m_isBorn = false;
};

} // namespace rainbow
