#pragma once

#include <QDialog>
#include <QKeySequence>

namespace rainbow {

/// Waits for one key, with any modifiers. Esc cancels.
class KeyPrompt : public QDialog
{
public:
    KeyPrompt(const QString &command, QWidget *parent);

    const QKeySequence &key() const { return m_key; }

protected:
    bool event(QEvent *event) override;

private:
    QKeySequence m_key;
};

} // namespace rainbow
