#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Under a Margolus rule, shows where the next step cuts the grid into blocks.
class BlockCuts : public QObject
{
public:
    explicit BlockCuts(const Workspace &workspace);

    QAction *action;

private:
    class CutLayer;
};

} // namespace rainbow
