#pragma once

#include <QLabel>
#include <QTimer>

namespace rainbow {

/// A message over the top of its parent, which goes by itself once there was time to read it.
class Toast : public QLabel
{
public:
    explicit Toast(QWidget *parent);

    void say(const QString &message);
    /// Keeps the present message until release().
    void hold() { m_timer.stop(); }
    void release();

private:
    QTimer m_timer;
};

} // namespace rainbow
