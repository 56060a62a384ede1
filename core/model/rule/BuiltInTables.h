#pragma once

#include "core/model/rule/Law.h"

namespace rainbow {

/// WireWorld, Langtons-Ant, JvN29, Nobili32 or Hutton32, spelt just so; null for any other name.
LawPtr builtInTable(const QString &name);

} // namespace rainbow
