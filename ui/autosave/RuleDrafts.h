#pragma once

#include "core/base/Result.h"

#include <QStringList>
#include <optional>

// Text that was typed into a rule file and that no world has taken, by the name of the rule. It is kept on
// disk, apart from the tabs, so it outlasts them and the program.

namespace rainbow::ruleDrafts {

QString folder();
QStringList names();
std::optional<QString> find(const QString &name);
/// If it cannot be written, it is still found until the program ends.
[[nodiscard]] Result<> keep(const QString &name, const QString &text);
void drop(const QString &name);

} // namespace rainbow::ruleDrafts
