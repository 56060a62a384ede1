#pragma once

#include "core/model/InheritanceKinds.h"

namespace rainbow::script {

/// Makes an inheritance of the function that `recipe` rebuilds, after trying it on some parents. The `cells`
/// engine runs it, through the RainbowLifeCell subclass that asks its game's inheritance.
Inheritance defineInheritance(const QString &name, const QByteArray &recipe) noexcept(false);

} // namespace rainbow::script
