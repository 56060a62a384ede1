#include "ui/shell/WindowActions.h"

#include "ui/shell/ShortcutsDialog.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {

WindowActions::WindowActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    shortcuts =
        actions.add("shortcuts", Tr::tr("Keyboard Shortcuts"), "F1", this, &WindowActions::listShortcuts);
    about = actions.add("about", Tr::tr("About Rainbow Life"), {}, this, &WindowActions::describeProgram);
    newWindow = actions.add("new-window", Tr::tr("New &Window"), "Ctrl+Alt+N");
    quit = actions.add("quit", Tr::tr("&Quit"), "Ctrl+Q");
    preferences = actions.add("preferences", Tr::tr("Preferences…"), "Ctrl+,");
}

void WindowActions::listShortcuts()
{
    showShortcuts(&m_workspace.window, m_workspace.actions);
}

void WindowActions::describeProgram()
{
    showAbout(&m_workspace.window, "Rainbow Life " RAINBOW_VERSION,
              Tr::tr("A Game of Life explorer in which every cell inherits its parents' colours. It is free "
                     "software under the MIT licence. Its translations are model-translated."));
}

} // namespace rainbow
