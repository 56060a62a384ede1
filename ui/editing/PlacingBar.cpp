#include "ui/editing/PlacingBar.h"

#include "ui/widgets/Icons.h"
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace rainbow {

PlacingBar::PlacingBar(const Workspace &workspace, FloatingPiece &piece, const SelectionActions &selection)
    : QFrame(&workspace.canvases), ghost(workspace, piece), m_canvases(workspace.canvases), m_piece(piece),
      m_putDown(
          workspace.actions.add("put-down", Tr::tr("Put Down"), "V", this, [this] { m_piece.putDown(); })),
      m_mode(described(new ChoiceBox<PasteMode>("pasteMode", {{PasteMode::Or, Tr::tr("Add Cells")},
                                                              {PasteMode::Copy, Tr::tr("Replace (Copy)")},
                                                              {PasteMode::Xor, Tr::tr("Toggle (Xor)")},
                                                              {PasteMode::And, Tr::tr("Mask (And)")}}),
                       Tr::tr("How the piece meets what is under it"))),
      m_lookAhead(described(spinBox("lookAhead", 0, 1'000'000, QSettings().value("lookAhead", 60).toInt()),
                            Tr::tr("Generations after the piece lands")))
{
    setObjectName("placing");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    const auto button = [](const char *icon, QAction *action) {
        QToolButton *made = iconButton(icon, action->toolTip());
        connect(action, &QAction::changed, made, [made, action] { made->setToolTip(action->toolTip()); });
        connect(made, &QToolButton::clicked, action, &QAction::trigger);
        return made;
    };
    auto *done = new QPushButton(m_putDown->text());
    done->setFocusPolicy(Qt::TabFocus);
    m_phase->setWordWrap(false);
    m_phase->setAlignment(Qt::AlignCenter);
    m_phase->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("Phase %1").arg(-88)));
    m_mode->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_lookAhead->setPrefix(Tr::tr("generation") + " +");
    m_lookAhead->setSpecialValueText(Tr::tr("No ghost"));
    m_lookAhead->setSingleStep(10);
    QLabel *legend = plainLabel("hint", Tr::tr("Ghost: cells gained (grey) and lost (red)"));
    legend->setWordWrap(false);
    m_ghostRow->setObjectName("ghostRow");
    m_ghostRow->setLayout(rowOf({legend, m_lookAhead}));
    m_ghostRow->layout()->setContentsMargins({});
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 5, 8, 5);
    rows->addWidget(m_ghostRow);
    rows->addLayout(
        rowOf({button("step-back", selection.stepPieceBack), m_phase, button("step", selection.advance),
               button("rotate", selection.rotateRight), button("flip", selection.flipAcross), m_mode, done,
               button("close", selection.deselect)}));

    Actions &actions = workspace.actions;
    actions.add("paste-mode", Tr::tr("Next Paste Mode"), "Shift+M", this, [this] {
        m_piece.setMode(static_cast<PasteMode>((static_cast<int>(m_piece.mode()) + 1) % m_mode->count()));
    });
    actions.add("look-further", Tr::tr("Ghost: Look Twice as Far"), "}", this,
                [this] { m_lookAhead->setValue(std::max(2 * m_lookAhead->value(), 1)); });
    actions.add("look-nearer", Tr::tr("Ghost: Look Half as Far"), "{", this,
                [this] { m_lookAhead->setValue(m_lookAhead->value() / 2); });
    connect(done, &QPushButton::clicked, m_putDown, &QAction::trigger);
    connect(m_mode, &QComboBox::activated, this, [this] { m_piece.setMode(m_mode->value()); });
    connect(m_lookAhead, &QSpinBox::valueChanged, this, &PlacingBar::setLookAhead);
    connect(&piece, &FloatingPiece::changed, this, &PlacingBar::refresh);
    connect(&m_canvases, &CanvasArea::resized, this, &PlacingBar::refresh);
    ghost.setLookAhead(m_lookAhead->value());
    refresh();
}

void PlacingBar::setLookAhead(int generations)
{
    ghost.setLookAhead(generations);
    m_piece.beginAiming();
    QSettings().setValue("lookAhead", generations);
    // The arrows are for the piece.
    if (m_lookAhead->hasFocus())
        m_canvases.current().setFocus();
}

void PlacingBar::refresh()
{
    m_putDown->setEnabled(m_piece.isFloating());
    m_phase->setText(Tr::tr("Phase %1").arg(m_piece.phase()));
    m_mode->setValue(m_piece.mode());
    m_ghostRow->setVisible(m_piece.isBeingAimed());
    setVisible(m_piece.isFloating());
    const int wanted = layout()->totalSizeHint().width();
    resize(wanted, std::max(layout()->totalHeightForWidth(wanted), layout()->totalMinimumSize().height()));
    move((m_canvases.width() - width()) / 2, m_canvases.height() - height() - 10);
}

} // namespace rainbow
