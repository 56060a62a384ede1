#pragma once

#include "ui/widgets/Actions.h"

namespace rainbow {

void showShortcuts(QWidget *parent, const Actions &actions);

} // namespace rainbow
