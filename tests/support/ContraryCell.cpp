#include "core/cells/OwnInheritance.h"

using namespace rainbow;

class ContraryCell : public RainbowLifeCell
{
public:
    using RainbowLifeCell::RainbowLifeCell;

protected:
    Color NewbornColor() const override { return Totals().average() ^ white; }
};

const Inheritance contrary = registerInheritance<ContraryCell>("contrary", "The opposite of the average.");
