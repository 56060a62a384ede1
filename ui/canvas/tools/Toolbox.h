#pragma once

#include "core/editing/Shapes.h"
#include "ui/canvas/Workspace.h"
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

    void beginPaste(const Pattern &cells);
    void endPaste();
    /// Null unless a paste is floating.
    PasteTool *floatingPaste() { return m_isPasting ? &m_paste : nullptr; }

private:
    void add(const char *id, const QString &text, const QString &key, std::unique_ptr<Tool> tool);
    void choose(Tool *tool);
    void updateBrush();
    void centerSymmetry();
    void askInk();
    void showInk();

    Workspace m_workspace;
    Brush m_brush;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool *m_chosen = nullptr;
    PasteTool m_paste;
    bool m_isPasting = false;
    QActionGroup m_group{this};
    QList<QAction *> m_actions;
    QAction *m_inkAction;
    QSpinBox *m_size;
    ChoiceBox<Symmetry> *m_symmetry;
};

} // namespace rainbow
