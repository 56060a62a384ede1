#pragma once

#include "core/editing/Shapes.h"
#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/FloatingPiece.h"
#include "ui/canvas/tools/PointerTools.h"
#include "ui/widgets/ChoiceBox.h"

#include <QActionGroup>

namespace rainbow {

/// The tools, their actions, and the brush that they share.
class Toolbox : public QObject
{
public:
    explicit Toolbox(const Workspace &workspace);
    ~Toolbox() override;

    /// In order, with null between groups.
    const QList<QAction *> &actions() const { return m_actions; }
    /// Brush size and symmetry, for a toolbar to take.
    QList<QWidget *> optionWidgets() const { return {m_size, m_symmetry}; }

    QAction *add(const char *id, const QString &text, const QString &key, std::unique_ptr<Tool> tool);

    /// Puts another tool in the chosen one's place, until endLoan() or a change of tool or tab.
    void borrow(Tool &tool, const std::function<void()> &ended = {});
    void endLoan();
    bool isBorrowed() const { return m_borrowed; }

    void beginPaste(const Pattern &cells, const Rect &frame = {});
    FloatingPiece &piece() { return m_piece; }

private:
    void choose(Tool *tool);
    void updateBrush();
    void centerSymmetry();
    void leaveDocument();
    void resumePiece();

    Workspace m_workspace;
    Brush m_brush;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool *m_chosen = nullptr;
    FloatingPiece m_piece;
    Tool *m_borrowed = nullptr;
    std::function<void()> m_loanEnded;
    QActionGroup m_group{this};
    QList<QAction *> m_actions;
    QSpinBox *m_size;
    ChoiceBox<Symmetry> *m_symmetry;
};

} // namespace rainbow
