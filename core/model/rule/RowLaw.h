#pragma once

#include "core/model/rule/Law.h"

#include <span>

namespace rainbow {

/// A law that is defined by what it does to rows of states.
struct RowLaw : Law {
    unsigned nextState(const Surroundings &around, Generation generation) const final;
    bool stepsRows() const final { return true; }
    QString refusalOf(const Grid &grid) const override;
};

/// Whole numbers between commas or semicolons. Throws Failure unless each is from 0 to `most`.
std::vector<int> parseNumbers(const QString &list, int most) noexcept(false);
QString spellNumbers(std::span<const int> numbers, const QString &separator = ",");

} // namespace rainbow
