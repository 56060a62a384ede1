#pragma once

#include "ui/canvas/Workspace.h"
#include <QComboBox>
#include <QWidgetAction>

namespace rainbow {

/// Chooses the state to draw. It is there only under a rule with more than two.
class StatePicker : public QWidgetAction
{
public:
    explicit StatePicker(const Workspace &workspace);

    /// Its number, and its name if it has one.
    static QString describe(const Law &law, unsigned state);

private:
    void followRule();
    void showChoice();
    void moveChoice(int by);

    Workspace m_workspace;
    QComboBox *m_box;
    LawPtr m_law;
};

} // namespace rainbow
