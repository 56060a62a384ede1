#include "ui/editing/UndoActions.h"

namespace rainbow {

UndoActions::UndoActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    undo = actions.add("undo", Tr::tr("&Undo"), "Ctrl+Z", this, &UndoActions::takeBack);
    redo = actions.add("redo", Tr::tr("&Redo"), "Ctrl+Shift+Z Ctrl+Y", this, &UndoActions::takeAgain);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &UndoActions::refresh);
    connect(&workspace.current, &CurrentDocument::undoChanged, this, &UndoActions::refresh);
    refresh();
}

void UndoActions::takeBack()
{
    m_workspace.current->undo();
}

void UndoActions::takeAgain()
{
    m_workspace.current->redo();
}

void UndoActions::refresh()
{
    // A run becomes a step of its own as soon as it is paused, which undo does first.
    const QUndoStack &stack = m_workspace.current->undoStack();
    const QString last = m_workspace.current->status().isRunning ? Tr::tr("Run") : stack.undoText();
    undo->setEnabled(!last.isEmpty());
    redo->setEnabled(stack.canRedo());
    undo->setText(last.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(last));
    redo->setText(stack.canRedo() ? Tr::tr("&Redo %1").arg(stack.redoText()) : Tr::tr("&Redo"));
}

} // namespace rainbow
