#pragma once

#include "core/cells/RainbowLifeCell.h"

namespace rainbow {

/// Stretches the parents' totals to full saturation.
class VividLifeCell : public RainbowLifeCell
{
public:
    using RainbowLifeCell::RainbowLifeCell;

protected:
    Color NewbornColor() const override { return Totals().vivid(); }
};

/// Takes the commonest of its parents' colours.
class MajorityLifeCell : public RainbowLifeCell
{
public:
    using RainbowLifeCell::RainbowLifeCell;

    void PreCountReset() override;

protected:
    void AddParent(int place, Color color) override;
    Color NewbornColor() const override { return Vote(Inheritance::Majority); }
    Color Vote(Inheritance inheritance) const;

private:
    std::array<Color, 9> m_parents{}; ///< By place, since ties go by reading order.
    Neighborhood m_filledPlaces = 0;
};

/// As MajorityLifeCell, but three different parents give their XOR.
class QuadLifeCell : public MajorityLifeCell
{
public:
    using MajorityLifeCell::MajorityLifeCell;

protected:
    Color NewbornColor() const override { return Vote(Inheritance::Quad); }
};

} // namespace rainbow
