#pragma once

#include "ui/editing/Ghost.h"
#include "ui/editing/SelectionActions.h"
#include "ui/widgets/ChoiceBox.h"
#include <QFrame>
#include <QSpinBox>

namespace rainbow {

/// Lies over the foot of the canvas while a piece floats: its phase, how it will land, and how far the ghost
/// looks.
class PlacingBar : public QFrame
{
public:
    PlacingBar(const Workspace &workspace, FloatingPiece &piece, const SelectionActions &selection);

    Ghost ghost;

private:
    void refresh();
    void setLookAhead(int generations);

    CanvasArea &m_canvases;
    FloatingPiece &m_piece;
    QAction *m_putDown;
    QLabel *m_phase = plainLabel("phase");
    ChoiceBox<PasteMode> *m_mode;
    QSpinBox *m_lookAhead;
    QWidget *m_ghostRow = new QWidget;
};

} // namespace rainbow
