#include "core/model/SoupSymmetry.h"

#include "core/model/Keywords.h"

namespace rainbow {

bool needsSquare(Symmetry symmetry)
{
    return symmetry >= Symmetry::FourFold && symmetry != Symmetry::TwoMirrors;
}

SoupSymmetry SoupSymmetry::of(Symmetry symmetry)
{
    return {wordOf(symmetry), symmetry};
}

const std::vector<SoupSymmetry> &SoupSymmetry::catagolue()
{
    constexpr Parity odd = Parity::Odd;
    constexpr Parity even = Parity::Even;
    static const std::vector<SoupSymmetry> all{{"C1", Symmetry::None},
                                               {"C2_1", Symmetry::TwoFold, odd, odd},
                                               {"C2_2", Symmetry::TwoFold, odd, even},
                                               {"C2_4", Symmetry::TwoFold, even, even},
                                               {"C4_1", Symmetry::FourFold, odd, odd},
                                               {"C4_4", Symmetry::FourFold, even, even},
                                               {"D2_+1", Symmetry::Mirror, odd},
                                               {"D2_+2", Symmetry::Mirror, even},
                                               {"D2_x", Symmetry::Diagonal},
                                               {"D4_+1", Symmetry::TwoMirrors, odd, odd},
                                               {"D4_+2", Symmetry::TwoMirrors, odd, even},
                                               {"D4_+4", Symmetry::TwoMirrors, even, even},
                                               {"D4_x1", Symmetry::TwoDiagonals, odd, odd},
                                               {"D4_x4", Symmetry::TwoDiagonals, even, even},
                                               {"D8_1", Symmetry::EightFold, odd, odd},
                                               {"D8_4", Symmetry::EightFold, even, even}};
    return all;
}

std::optional<SoupSymmetry> SoupSymmetry::named(const QString &name)
{
    if (const std::optional<Symmetry> ours = fromWord<Symmetry>(name))
        return of(*ours);
    for (const SoupSymmetry &known : catagolue()) {
        if (known.name.compare(name, Qt::CaseInsensitive) == 0)
            return known;
    }
    return {};
}

QStringList SoupSymmetry::names()
{
    QStringList all = allWords<Symmetry>();
    for (const SoupSymmetry &known : catagolue())
        all << known.name;
    return all;
}

Rect SoupSymmetry::areaOf(Coord columns, Coord rows) const
{
    const auto fitted = [](Coord side, Parity parity) {
        const bool fits = parity == Parity::Any || (side % 2 == 1) == (parity == Parity::Odd);
        return fits ? side : std::max<Coord>(side - 1, 1 + side % 2);
    };
    return Rect::centered(fitted(columns, width), fitted(rows, height));
}

} // namespace rainbow
