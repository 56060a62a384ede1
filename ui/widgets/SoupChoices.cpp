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
    return {{Symmetry::None, Tr::tr("No symmetry")},
            {Symmetry::Mirror, Tr::tr("Mirror")},
            {Symmetry::TwoFold, Tr::tr("Two-fold")},
            {Symmetry::FourFold, Tr::tr("Four-fold")},
            {Symmetry::EightFold, Tr::tr("Eight-fold")}};
}

} // namespace rainbow
