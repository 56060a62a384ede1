#include "core/model/Inheritance.h"

#include "core/model/InheritanceKinds.h"

namespace rainbow {

Color inherit(Inheritance inheritance, std::span<const Color> parents)
{
    const InheritanceKind &kind = inheritance.kind();
    return kind.isFromSums() ? kind.fromSums(kind.sumsOf(parents), inheritance.strength())
                             : kind.fromParents(parents);
}

bool breedsTrue(Inheritance inheritance, Color color)
{
    // In every built-in kind, any number of like parents give what one gives.
    return inheritance.kind().needs != InheritanceKind::Needs::CellObjects &&
           inherit(inheritance, {&color, 1}) == color;
}

} // namespace rainbow
