#include "ui/shell/KeyRouting.h"

#include "ui/canvas/Canvas.h"
#include "ui/widgets/KeyMap.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QSpinBox>

namespace rainbow {

namespace {

/// Null in a dialog. A floating dock counts as a part of its window.
const QMainWindow *mainWindowOf(const QWidget *widget)
{
    if (!widget)
        return nullptr;
    const QWidget *window = widget->window();
    return qobject_cast<const QMainWindow *>(
        qobject_cast<const QDockWidget *>(window) ? window->parentWidget() : window);
}

/// Typing that was undone counts, so that one Ctrl+Z too many does not reach the world.
bool holdsTyping(const QWidget &field)
{
    if (const auto *box = qobject_cast<const QSpinBox *>(&field))
        return box->locale().toInt(box->cleanText()) != box->value();
    const auto *line = qobject_cast<const QLineEdit *>(&field);
    return !line || line->isUndoAvailable() || line->isRedoAvailable();
}

bool isForText(const QKeyEvent &press, const QWidget &field)
{
    if (press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo))
        return holdsTyping(field);
    return std::ranges::any_of(
        std::array{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste, QKeySequence::SelectAll},
        [&press](QKeySequence::StandardKey key) { return press.matches(key); });
}

} // namespace

bool KeyRouting::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Shortcut) {
        const QWidget *dialog = QApplication::activeModalWidget();
        return dialog && dialog->parentWidget() && dialog->parentWidget()->window() == watched->parent();
    }
    return event->type() == QEvent::ShortcutOverride && route(*static_cast<QKeyEvent *>(event));
}

/// An accepted override is no command. Gives whether the widget must not see the override.
bool KeyRouting::route(QKeyEvent &press)
{
    const QWidget *focus = QApplication::focusWidget();
    const QMainWindow *window = mainWindowOf(focus);
    // The canvas keeps the focus while a menu or a list is open. A drop-down takes Enter from the override.
    if (QApplication::activePopupWidget()) {
        press.accept();
        return false;
    }
    // A presenter's clicker turns a lesson's pages, whatever was clicked last.
    const auto hasKey = [&press](const QAction *action) {
        return action->shortcuts().contains(QKeySequence(press.keyCombination()));
    };
    const auto turnsPage = [&hasKey](const QAction *action) { return action->isEnabled() && hasKey(action); };
    const bool isPageKey = press.key() == Qt::Key_PageDown || press.key() == Qt::Key_PageUp;
    const bool hasOwnPages =
        qobject_cast<const QLineEdit *>(focus) || qobject_cast<const QAbstractItemView *>(focus);
    if (window && isPageKey && !hasOwnPages && std::ranges::any_of(window->actions(), turnsPage))
        return true;
    if (window && isBareKey(press.keyCombination()) && !qobject_cast<const Canvas *>(focus)) {
        press.accept();
        return true;
    }
    // A text field would keep Ctrl+E, Ctrl+D and the like for moves that hardly anyone knows.
    const bool isField =
        qobject_cast<const QLineEdit *>(focus) || qobject_cast<const QAbstractSpinBox *>(focus);
    return window && isField && !isForText(press, *focus) && std::ranges::any_of(window->actions(), hasKey);
}

} // namespace rainbow
