#pragma once

#include "core/scripting/Host.h"
#include <QWidget>

namespace rainbow {

/// Returns at once, and calls back exactly once.
void askForScript(QWidget &window, const QString &scriptName, const script::Question &question,
                  const std::function<void(std::optional<QString>)> &reply);

} // namespace rainbow
