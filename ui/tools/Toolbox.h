#pragma once

#include "core/editing/Shapes.h"
#include "ui/Workspace.h"
#include "ui/tools/PointerTools.h"

#include <QActionGroup>

namespace rainbow {

/// The tools, their actions, and the brush that they share.
class Toolbox : public QObject
{
public:
    explicit Toolbox(const Workspace &workspace);
    ~Toolbox() override;

    /// Brush size and symmetry.
    QList<QWidget *> makeOptionWidgets();

    void beginPaste(const Pattern &cells);
    void endPaste();
    /// Null unless a paste is floating.
    PasteTool *floatingPaste() { return m_isPasting ? &m_paste : nullptr; }

private:
    void add(const char *id, const QString &text, const QString &key, std::unique_ptr<Tool> tool);
    void setSymmetry(Symmetry symmetry, const Grid &grid);

    Workspace m_workspace;
    Brush m_brush;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool *m_chosen = nullptr;
    PasteTool m_paste;
    bool m_isPasting = false;
    QActionGroup m_group{this};
};

} // namespace rainbow
