#pragma once

#include "core/analysis/search/Soups.h"
#include "ui/canvas/Workspace.h"

namespace rainbow {

// Opening what a search has found, in a tab.

void openFoundObject(const Workspace &workspace, const Rule &rule, const QString &apgcode,
                     const QString &name);
/// With the `code` of an object that it makes, it runs on until that is there, and selects it.
void openFoundSoup(const Workspace &workspace, const search::Recipe &recipe, quint64 number,
                   const QString &code = {});
/// `name` and `usual` are as for search::namedSoup().
void openNamedSoup(const Workspace &workspace, const QString &name,
                   const search::Recipe &usual) noexcept(false);

} // namespace rainbow
