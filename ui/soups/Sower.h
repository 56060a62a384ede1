#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Life runs down, so while the first screen runs untouched, patches of fresh soup fall into view.
class Sower : public QObject
{
public:
    explicit Sower(const Workspace &workspace);

    QAction *action;

private:
    void setOn(bool isOn);
    void followRun();
    std::vector<Soup> patches() const;

    Workspace m_workspace;
};

} // namespace rainbow
