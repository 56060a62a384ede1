#pragma once

#include "core/model/rule/StateStyles.h"
#include "core/render/Look.h"
#include <QHash>
#include <span>

namespace rainbow {

/// How one look shows a law whose states have styles of their own.
class StateLooks
{
public:
    StateLooks(LawPtr law, const Look &look, const Camera &camera);

    /// Gives cells their states' colours, if those are shown.
    void recolor(std::span<Cell> cells) const;
    /// The same cells as states of a law that fades through 256. A cell that has an icon is left dead.
    void toShades(std::span<const Cell> cells, Cell *shades) const;
    bool hasIcons() const { return m_hasIcon.any(); }
    /// Null if its state shows none. Premultiplied.
    QImage iconOf(Cell cell) const;

private:
    LawPtr m_law;
    Look m_look;
    int m_iconSide;
    std::array<std::uint8_t, Law::maxStates> m_shades{};
    StateSet m_hasIcon;
    mutable QHash<Cell, QImage> m_icons;
};

/// An icon with its black made transparent. It takes `color` if it is all grey, or if `isForced`.
QImage tintedIcon(const QImage &icon, QRgb color, bool isForced = false);

} // namespace rainbow
