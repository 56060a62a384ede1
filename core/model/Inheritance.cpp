#include "core/model/Inheritance.h"

namespace rainbow {
namespace {

Color commonest(std::span<const Color> parents)
{
    Color best = white;
    std::ptrdiff_t bestCount = 0;
    for (auto parent = parents.begin(); parents.end() - parent > bestCount; ++parent) {
        const auto count = std::count(parent, parents.end(), *parent);
        if (count > bestCount) {
            best = *parent;
            bestCount = count;
        }
    }
    return best;
}

} // namespace

Color inherit(Inheritance inheritance, std::span<const Color> parents)
{
    if (inheritance == Inheritance::None)
        return white;
    if (inheritance == Inheritance::Average || inheritance == Inheritance::Vivid) {
        ColorSums sums;
        for (const Color parent : parents)
            sums.add(parent);
        return inheritance == Inheritance::Average ? sums.average() : sums.vivid();
    }
    if (inheritance == Inheritance::Quad && parents.size() == 3 && parents[0] != parents[1] &&
        parents[0] != parents[2] && parents[1] != parents[2])
        return parents[0] ^ parents[1] ^ parents[2];
    return commonest(parents);
}

bool breedsTrue(Inheritance inheritance, Color color)
{
    // Vivid keeps only greys and colours that already span 0 to 255, and those for any number of parents.
    return inherit(inheritance, {&color, 1}) == color;
}

} // namespace rainbow
