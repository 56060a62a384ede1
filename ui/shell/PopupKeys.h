#pragma once

#include <QApplication>
#include <QEvent>

namespace rainbow {

/// While a menu, a list or a dialog is open, its keys are its own. The canvas keeps the focus meanwhile, and
/// Qt would give them to the canvas's shortcuts.
class PopupKeys : public QObject
{
public:
    PopupKeys() { QCoreApplication::instance()->installEventFilter(this); }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Shortcut) {
            const QWidget *dialog = QApplication::activeModalWidget();
            return dialog && dialog->parentWidget() && dialog->parentWidget()->window() == watched->parent();
        }
        const bool isForPopup =
            event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget();
        if (isForPopup)
            event->accept();
        return isForPopup;
    }
};

} // namespace rainbow
