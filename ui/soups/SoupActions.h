#pragma once

#include "core/model/Soup.h"
#include "ui/canvas/Workspace.h"
#include "ui/soups/SettleWatcher.h"

namespace rainbow {

/// Fresh starts: presets, soups, and clearing.
class SoupActions : public QObject
{
    Q_OBJECT

public:
    explicit SoupActions(const Workspace &workspace);

    QAction *newSoup;
    QAction *presets;
    QAction *randomize;
    QAction *clear;
    QAction *whenSettled;

    void startPreset(std::size_t index);

signals:
    void lessonWanted(std::size_t index);

private:
    /// Like the document's last soup, with a new seed.
    Soup freshSoup() const;
    void reseed();
    void clearWorld();
    void askSoup();
    void showGallery();

    Workspace m_workspace;
    SettleWatcher m_settleWatcher;
};

} // namespace rainbow
