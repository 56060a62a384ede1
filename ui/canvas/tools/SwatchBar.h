#pragma once

#include "ui/canvas/Workspace.h"

#include <QButtonGroup>
#include <QToolButton>

namespace rainbow {

/// Beside the tools: the rainbow pen, the palette's colours, and a button for any other colour.
class SwatchBar : public QWidget
{
public:
    explicit SwatchBar(const Workspace &workspace);

    QAction *rainbow;
    QAction *otherColor;

private:
    static constexpr int mostSwatches = 12;

    QToolButton *addButton(QSize size);
    void showPalette();
    void showChoice();
    void chooseNextSwatch();
    void askOtherColor();

    Workspace m_workspace;
    QButtonGroup m_group;
    std::vector<Color> m_colors;
    QList<QToolButton *> m_swatches;
    QToolButton *m_rainbow;
    QToolButton *m_other;
};

} // namespace rainbow
