#include "ui/canvas/LargeType.h"

#include <QFontInfo>
#include <QGuiApplication>

#include <algorithm>

namespace rainbow {

int usualTypeSize()
{
    return QFontInfo(QGuiApplication::font()).pixelSize();
}

int typeSizeFor(QSize room, QSize sizes)
{
    return std::max(usualTypeSize(), std::min(room.width() / sizes.width(), room.height() / sizes.height()));
}

int typeSizeForARoom(QSize window)
{
    return typeSizeFor(window, {26, 20});
}

QFont typeOfSize(int pixels, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace rainbow
