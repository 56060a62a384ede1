#include "ui/widgets/SoupChoices.h"

#include "core/base/Tr.h"

namespace rainbow {

Choices<Painting> paintingChoices()
{
    return {{Painting::Single, Tr::tr("Single colour")},
            {Painting::Scatter, Tr::tr("Scatter")},
            {Painting::Patches, Tr::tr("Patches")},
            {Painting::Gradient, Tr::tr("Gradient")},
            {Painting::Objects, Tr::tr("By object")}};
}

Choices<Symmetry> symmetryChoices()
{
    return {{Symmetry::None, Tr::tr("No symmetry")},       {Symmetry::Mirror, Tr::tr("Mirror")},
            {Symmetry::TwoFold, Tr::tr("Two-fold")},       {Symmetry::FourFold, Tr::tr("Four-fold")},
            {Symmetry::EightFold, Tr::tr("Eight-fold")},   {Symmetry::Diagonal, Tr::tr("Diagonal")},
            {Symmetry::TwoMirrors, Tr::tr("Two mirrors")}, {Symmetry::TwoDiagonals, Tr::tr("Two diagonals")}};
}

Choices<SoupSymmetry> catagolueChoices()
{
    const Choices<Symmetry> meanings = symmetryChoices();
    Choices<SoupSymmetry> choices;
    for (const SoupSymmetry &named : SoupSymmetry::catagolue())
        choices.emplace_back(
            named,
            named.name + " · " +
                std::ranges::find(meanings, named.symmetry, &Choices<Symmetry>::value_type::first)->second);
    return choices;
}

} // namespace rainbow
