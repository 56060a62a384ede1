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
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const QWidget *dialog = QApplication::activeModalWidget();
        const bool isBehindDialog = dialog && dialog->parentWidget() &&
                                    dialog->parentWidget()->isActiveWindow() &&
                                    QApplication::activeWindow() != dialog;
        if (!QApplication::activePopupWidget() && !isBehindDialog)
            return false;
        event->accept();
        return true;
    }
};

} // namespace rainbow
