#pragma once

#include <QFont>
#include <QSize>

// Type that grows with the window. Sizes are in pixels.

namespace rainbow {

/// That of the rest of the window.
int usualTypeSize();
/// At which `room` is so many sizes across and down; never less than the usual one.
int typeSizeFor(QSize room, QSize sizes);
/// To be read from the back of a room, when the window fills the screen.
int typeSizeForARoom(QSize window);
QFont typeOfSize(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace rainbow
