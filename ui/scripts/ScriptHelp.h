#pragma once

#include <QWidget>

namespace rainbow {

/// Shows a script's help page beside the window, at the anchor `place`. Only links to other pages on disk are
/// followed.
void showScriptHelp(QWidget &window, const QString &path, const QString &place);

} // namespace rainbow
