#include "core/model/rule/StateStyles.h"

#include "core/base/Tr.h"

#include <cmath>

namespace rainbow {

StateStyles StateStyles::unnamed(int states)
{
    StateStyles styles{std::vector<StateStyle>(states, {0x303030})};
    styles.setGradient(0xff0000, 0xffff00);
    return styles;
}

void StateStyles::setGradient(Color first, Color last)
{
    const double steps = std::max<int>(ofState.size() - 2, 1);
    for (std::size_t state = 1; state < ofState.size(); ++state) {
        const auto between = [&](double from, double to) {
            return static_cast<unsigned>(
                std::lround(from + static_cast<double>(state - 1) * ((to - from) / steps)));
        };
        ofState[state].color = rgb(between(redOf(first), redOf(last)), between(greenOf(first), greenOf(last)),
                                   between(blueOf(first), blueOf(last)));
    }
}

QString StateStyles::nameOf(unsigned state) const
{
    const QString &name = ofState.at(state).name;
    return areBuiltIn && !name.isEmpty() ? Tr::tr(name.toUtf8().constData()) : name;
}

} // namespace rainbow
