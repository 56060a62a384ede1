#pragma once

#include "core/formats/rules/Guesses.h"
#include "core/model/rule/TableLaw.h"

namespace rainbow {

// Each reads one section of a rule file, from the line after its heading, and throws Failure with the line.

std::shared_ptr<TableLaw> readTable(const QString &name, Lines lines, Guesses &guesses) noexcept(false);
std::shared_ptr<TableLaw> readTree(const QString &name, Lines lines, Guesses &guesses) noexcept(false);
void readLiveStates(Lines lines, TableLaw &law) noexcept(false);

// As in Golly, these pass over what they cannot read.
void readColors(Lines lines, StateStyles &styles) noexcept(false);
void readNames(Lines lines, StateStyles &styles) noexcept(false);
void readIcons(Lines lines, StateStyles &styles) noexcept(false);

} // namespace rainbow
