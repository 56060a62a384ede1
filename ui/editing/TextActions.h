#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// The text tool: words become cells, which float like a paste.
class TextActions : public QObject
{
public:
    TextActions(const Workspace &workspace, Toolbox &toolbox);

    QAction *action;
    QAction *chaos; ///< Opens a scatter of cells that turns into the words.

private:
    void askWords();
    void askWordsForChaos();
    void findChaos(Document &document, const std::function<Pattern()> &lettering);
    void place(Document &document, const std::function<Pattern()> &lettering);
    void carry(const Pattern &words);

    Workspace m_workspace;
    Toolbox &m_toolbox;
};

} // namespace rainbow
