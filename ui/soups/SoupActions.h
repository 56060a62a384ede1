#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/soups/SettleWatcher.h"

namespace rainbow {

/// Fresh starts: presets, soups, and clearing.
class SoupActions : public QObject
{
public:
    explicit SoupActions(const Workspace &workspace);

    QAction *newSoup;
    QAction *presets;
    QAction *randomize;
    QAction *clear;
    QAction *whenSettled;

    void startPreset(std::size_t index);

private:
    Soup freshSoup() const;
    void reseed();
    void clearWorld();
    void askSoup();

    Workspace m_workspace;
    SettleWatcher m_settleWatcher;
};

} // namespace rainbow
