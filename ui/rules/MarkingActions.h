#pragma once

#include "core/model/rule/MarkedLaw.h"
#include "ui/canvas/Workspace.h"
#include <QActionGroup>

namespace rainbow {

/// Converts a world between its plain rule and History, Super or Investigator.
class MarkingActions : public QObject
{
public:
    explicit MarkingActions(const Workspace &workspace);

    QAction *menu;

private:
    void convert(std::optional<Marking> marking);
    void refresh();

    CurrentDocument &m_current;
    QActionGroup m_group{this};
};

} // namespace rainbow
