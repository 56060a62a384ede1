#pragma once

#include "core/model/Cell.h"
#include "ui/document/Document.h"

#include <QObject>

namespace rainbow {

/// The drawing colour and state. Like the tool, it is the window's, so a colour picked in one tab draws in
/// another.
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

    /// 1, if the rule does not have the chosen one.
    int stateIn(const Rule &rule) const { return m_state < rule.states() ? m_state : 1; }
    void setState(int state)
    {
        if (std::exchange(m_state, state) != state)
            emit changed();
    }

    /// A world that is shown in its states' colours, for want of its own, is not given any by drawing.
    static bool isColorlessIn(const Document &document)
    {
        return document.status().showsStateColors && document.look().coloring == Coloring::Automatic;
    }
    Cell cellIn(const Document &document) const
    {
        return makeCell(isColorlessIn(document) ? white : m_color, stateIn(document.status().rule));
    }

signals:
    void changed();

private:
    Color m_color = 0x00ffff;
    int m_state = 1;
};

} // namespace rainbow
