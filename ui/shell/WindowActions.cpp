#include "ui/shell/WindowActions.h"

#include "ui/widgets/Prompts.h"

namespace rainbow {

WindowActions::WindowActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    about = actions.add("about", Tr::tr("About Rainbow Life"), {}, this, &WindowActions::describeProgram);
    manual = actions.add("manual", Tr::tr("Manual"), "Ctrl+F1", this, [this] { openManual(); });
    welcome = actions.add("welcome", Tr::tr("Welcome"));
    newWindow = actions.add("new-window", Tr::tr("New &Window"), "Ctrl+Alt+N");
    quit = actions.add("quit", Tr::tr("&Quit"), "Ctrl+Q");
    preferences = actions.add("preferences", Tr::tr("Preferences…"), "Ctrl+,");
}

Manual &WindowActions::openManual()
{
    if (!m_manual)
        m_manual = new Manual(&m_workspace.window);
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
    return *m_manual;
}

void WindowActions::describeProgram()
{
    showAbout(&m_workspace.window, "Rainbow Life " RAINBOW_VERSION,
              Tr::tr("A Game of Life explorer in which every cell inherits its parents' colours. It is free "
                     "software under the MIT licence. Its translations are model-translated."));
}

} // namespace rainbow
