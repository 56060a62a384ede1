#pragma once

#include "core/cells/ConwaysLifeCell.h"

namespace rainbow {

/// A cell with a colour. A newborn takes the average of its parents'.
class RainbowLifeCell : public ConwaysLifeCell
{
public:
    using ConwaysLifeCell::ConwaysLifeCell;

    void PreCountReset() override;
    void UpdateNeighborsBasedOnMe() override;
    void UpdateAliveBasedOnNeighbors() override;
    Color GetColor() const override;
    void SetColor(Color color) override { m_color = color; }

    /// Draws a colour from the palette by weight; the same seed and position always draw the same one.
    void SetRandomColor(const Palette &palette, std::uint64_t seed, Point position);

protected:
    /// A live neighbour at `place` pushes its colour here.
    virtual void AddParent(int place, Color color);
    /// Override this to make a new inheritance.
    virtual Color NewbornColor() const;
    const ColorSums &Totals() const { return m_totals; }

private:
    Color m_color = white;
    ColorSums m_totals;
};

} // namespace rainbow
