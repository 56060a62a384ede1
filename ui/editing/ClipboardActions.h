#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// Cut, copy and paste, by way of RLE text.
class ClipboardActions : public QObject
{
public:
    ClipboardActions(const Workspace &workspace, Toolbox &toolbox);

    QAction *cut;
    QAction *copy;
    QAction *paste;
    QAction *copyAs;
    QAction *tile;

private:
    void cutCells();
    using Spell = std::function<QByteArray(const World &part, const Rect &area, Task *)>;

    void copyCells(const Spell &spell);
    void copyPost();
    /// Reads the clipboard's pattern, in the states of the current rule.
    void withClipboard(const std::function<void(Document &, const PatternFile &)> &use);
    void pasteCells();
    void takeRule(Document &document, const PatternFile &file);
    void tileSelection();
    void refresh();

    Workspace m_workspace;
    Toolbox &m_toolbox;
};

} // namespace rainbow
