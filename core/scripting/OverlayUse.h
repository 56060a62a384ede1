#pragma once

#include <QString>

namespace rainbow::script {

/// Whether the script, or a module that it requires, names Golly's overlay. It is read, and not run.
bool needsOverlay(const QString &path);

} // namespace rainbow::script
