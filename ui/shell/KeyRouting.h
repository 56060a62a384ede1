#pragma once

#include <QCoreApplication>
#include <QKeyEvent>

namespace rainbow {

/// Decides whether a key is a command's, or belongs to the widget that has the focus.
class KeyRouting : public QObject
{
public:
    KeyRouting() { QCoreApplication::instance()->installEventFilter(this); }

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    static bool route(QKeyEvent &press);
};

} // namespace rainbow
