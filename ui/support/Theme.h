#pragma once

#include <QString>

namespace rainbow {

/// "light", or anything else for dark.
void applyTheme(const QString &name);

} // namespace rainbow
