#pragma once

#include "core/model/Cell.h"

#include <QObject>

namespace rainbow {

/// The drawing colour. Like the tool, it is the window's, so a colour picked in one tab draws in another.
class Ink : public QObject
{
    Q_OBJECT

public:
    Color color() const { return m_color; }
    void setColor(Color color)
    {
        if (std::exchange(m_color, color) != color)
            emit changed();
    }

signals:
    void changed();

private:
    Color m_color = 0x00ffff;
};

} // namespace rainbow
