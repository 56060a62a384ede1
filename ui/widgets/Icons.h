#pragma once

#include <QIcon>

namespace rainbow {

/// One of resources/icons, drawn at any size in the current theme's text colour.
QIcon themedIcon(const QString &name);
/// Keeps its colours when it is selected.
QIcon untintedIcon(const QPixmap &pixmap);

} // namespace rainbow
