#pragma once

#include <QString>

#include <optional>

namespace rainbow {

/// One of our own spellings for a rule in another program's: MCell's Weighted Life, Weighted Generations,
/// Vote and General binary; lifelib's larger ranges; and a bare marking. Nothing for other text.
std::optional<QString> respelled(const QString &text) noexcept(false);

/// Throws Failure, with its name, for a family of rules that is known and not run.
void refuseOtherFamilies(const QString &text) noexcept(false);

} // namespace rainbow
