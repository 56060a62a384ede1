#pragma once

#include "ui/document/Opener.h"

namespace rainbow {

/// Asks about any unsaved work that an earlier run has left behind.
void offerRecovery(QWidget &window, Opener &opener);

} // namespace rainbow
