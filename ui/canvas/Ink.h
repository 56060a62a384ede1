#pragma once

#include "core/model/Cell.h"
#include "ui/document/Document.h"

namespace rainbow {

/// The drawing colour and state. Like the tool, it is the window's, so a colour picked in one tab draws in
/// another.
class Ink : public QObject
{
    Q_OBJECT

public:
    /// With none, the pen runs through the palette as it goes.
    std::optional<Color> chosenColor() const { return m_color; }
    void setColor(std::optional<Color> color);
    /// 1, if the chosen one is 0 or the rule does not have it.
    int stateIn(const Rule &rule) const { return m_state > 0 && m_state < rule.states() ? m_state : 1; }
    /// With state 0, which only a script can choose, the pencil and the shapes erase until another is chosen.
    void setState(int state);
    bool erases() const { return m_state == 0; }

    /// A world that is shown in its states' colours is not given any by drawing or pasting.
    static bool isColorlessIn(const Document &document) { return document.status().showsStateColors; }

    // Of the next dab, or of the one so many further on. A larger brush changes more slowly.
    Color colorIn(const Document &document, std::size_t dabs = 0, int brushSize = 1) const;
    Cell cellIn(const Document &document, std::size_t dabs = 0, int brushSize = 1) const;
    void moveOn(std::size_t dabs, int brushSize) { m_position = positionAfter(dabs, brushSize); }
    /// So that even single clicks differ.
    void moveToNextSwatch() { m_position = m_position / 256 * 256 + 256; }

signals:
    void changed();

private:
    std::uint64_t positionAfter(std::size_t dabs, int brushSize) const;

    std::optional<Color> m_color;
    std::uint64_t m_position = 0; ///< As for Palette::along().
    int m_state = 1;
};

} // namespace rainbow
