#include "ui/commands/KeyPrompt.h"

#include "core/base/Tr.h"
#include "ui/widgets/Forms.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace rainbow {

KeyPrompt::KeyPrompt(const QString &command, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Choose a Key"));
    setMinimumWidth(360);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 18);
    layout->addWidget(plainLabel("heading", Tr::tr("Press the key for “%1”.").arg(command)));
    layout->addWidget(plainLabel("hint", Tr::tr("Esc leaves it as it is.")));
}

/// QKeySequenceEdit would wait for more keys, and cannot take Tab.
bool KeyPrompt::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const auto *press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!press || press->key() == Qt::Key_Escape)
        return QDialog::event(event);
    const auto key = static_cast<Qt::Key>(press->key());
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                            key == Qt::Key_Super_L || key == Qt::Key_Super_R;
    if (isModifier || key == Qt::Key_unknown || key == 0)
        return true;
    Qt::KeyboardModifiers held = press->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // A symbol that needs Shift is a key of its own.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key))
        held &= ~Qt::ShiftModifier;
    m_key = QKeyCombination(held, key == Qt::Key_Backtab ? Qt::Key_Tab : key);
    accept();
    return true;
}

} // namespace rainbow
