#pragma once

#include "ui/document/Opener.h"

namespace rainbow {

/// Asks about any unsaved work that an earlier run has left behind. `openerFor` picks the window for a file's
/// path.
void offerRecovery(QWidget &window, const std::function<Opener &(const QString &)> &openerFor);

} // namespace rainbow
