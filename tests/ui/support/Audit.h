#pragma once

#include <QStringList>
#include <QWidget>

namespace rainbow::test {

/// What is wrong with a window or a dialog as it now stands: whatever is clipped or does not fit `room`, and
/// each control that has no name, or that the keyboard cannot reach or operate.
QStringList audit(QWidget &window, QSize room);

} // namespace rainbow::test
