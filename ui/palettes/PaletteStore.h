#pragma once

#include "core/base/Result.h"
#include "core/model/Palette.h"

// The user's own palettes: one small JSON file each, so that windows never overwrite each other's.

namespace rainbow::paletteStore {

QString folder();
/// By name. A damaged file, or one from a newer version, is passed over and left alone.
std::vector<Palette> load();
[[nodiscard]] Result<> save(const Palette &palette);
bool has(const QString &name);
void remove(const QString &name);

} // namespace rainbow::paletteStore
