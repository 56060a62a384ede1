#pragma once

#include "core/base/Result.h"
#include "core/render/Look.h"

// The built-in looks, and the user's own: one small JSON file each, so that windows never overwrite each
// other's.

namespace rainbow {

struct NamedLook {
    QString id;   ///< Empty for the user's own.
    QString name; ///< This and the description are untranslated.
    QString description;
    Appearance appearance; ///< It states every part of a look but the palette and whose colours are shown.

    bool isBuiltIn() const { return !id.isEmpty(); }
};

const std::vector<NamedLook> &builtInLooks();
/// The built-in ones, and then the user's by name. A damaged file, or one from a newer version, is passed
/// over.
std::vector<NamedLook> allLooks();
/// In any case of letters, and with hyphens for spaces. The user's own comes before a built-in one.
[[nodiscard]] Result<NamedLook> lookNamed(const QString &name);

QString savedLooksFolder();
bool isLookSaved(const QString &name);
[[nodiscard]] Result<> saveLook(const QString &name, const Look &look);
void removeSavedLook(const QString &name);

} // namespace rainbow
