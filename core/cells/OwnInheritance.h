#pragma once

#include "core/cells/RainbowLife.h"
#include "core/model/InheritanceKinds.h"

namespace rainbow {

namespace internal {

using GameMaker = std::function<std::unique_ptr<Automaton>(const Rule &, Inheritance, Resources)>;

Inheritance registerGame(const QString &name, const QString &description, const GameMaker &makeGame);
/// The `cells` engine, for any inheritance.
std::unique_ptr<Automaton> makeCellGame(const Rule &rule, Inheritance inheritance, Resources resources);

} // namespace internal

/// Makes a class derived from RainbowLifeCell an inheritance like any other, under a name in small letters.
/// Call it before main() or at its start. A newborn's colour must depend on its parents alone, since undo and
/// replay restore only each cell's state and colour.
template <class CellClass>
Inheritance registerInheritance(const QString &name, const QString &description = {})
{
    return internal::registerGame(
        name, description, [](const Rule &rule, Inheritance inheritance, Resources resources) {
            return std::make_unique<RainbowLifeOf<CellClass>>(rule, resources, inheritance);
        });
}

} // namespace rainbow
