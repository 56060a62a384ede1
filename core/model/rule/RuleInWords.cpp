#include "core/base/Bits.h"
#include "core/base/Tr.h"
#include "core/model/rule/MarkedLaw.h"

namespace rainbow {
namespace {

QString listed(QStringList items)
{
    constexpr qsizetype most = 9;
    if (items.size() > most)
        return items.first(most).join(", ") + ", …";
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Tr::tr("%1 or %2").arg(items.join(", "), last);
}

QStringList itemsOf(const SumSet &sums)
{
    QStringList items;
    for (const Interval span : sums.intervals()) {
        if (span.high - span.low > 1) {
            items << Tr::tr("%1 to %2").arg(span.low).arg(span.high);
            continue;
        }
        for (int sum = span.low; sum <= span.high; ++sum)
            items << QString::number(sum);
    }
    return items;
}

/// The counts at which a cell, live or not, is live next; and after them those at which that depends on the
/// shape.
QStringList countsOf(const LifeLaw &law, bool isLive)
{
    SumSet always;
    QStringList sometimes;
    for (int count = 0; count <= countBits(law.neighbors); ++count) {
        const Transitions cases = withCount(law.neighbors, isLive ? centerBit : 0, count);
        if ((law.table & cases) == cases)
            always.add({count, count});
        else if ((law.table & cases).any())
            sometimes << Tr::tr("certain shapes of %1").arg(count);
    }
    return itemsOf(always) + sometimes;
}

QString lifeAndDeath(const QStringList &births, const QStringList &survivals)
{
    const QString birth = births.isEmpty()
                              ? Tr::tr("No cell is ever born.")
                              : Tr::tr("A cell is born with %1 live neighbours.").arg(listed(births));
    return birth + ' ' +
           (survivals.isEmpty() ? Tr::tr("It lives for one generation only.")
                                : Tr::tr("It survives with %1.").arg(listed(survivals)));
}

} // namespace

QString Law::inWords() const
{
    return Tr::tr("A rule with %1 states and %2 neighbours.").arg(states).arg(countBits(neighbors));
}

QString FadingLaw::inWords() const
{
    if (states == 2)
        return birthAndSurvival();
    return birthAndSurvival() + ' ' +
           Tr::tr("Then it fades, and its place is free again after %1 generations.").arg(states - 1);
}

QString LifeLaw::birthAndSurvival() const
{
    if (notation == Notation::Wolfram)
        return Tr::tr("Each row follows from the three cells above it, and no cell ever dies.");
    const QString words = lifeAndDeath(countsOf(*this, false), countsOf(*this, true));
    return neighbors == mooreNeighbors
               ? words
               : words + ' ' + Tr::tr("It has %1 neighbours.").arg(countBits(neighbors));
}

QString KernelLaw::birthAndSurvival() const
{
    const bool isWeighted = stated.shape == Kernel::Shape::Weighted;
    QStringList sentences{lifeAndDeath(itemsOf(stated.birth), itemsOf(stated.survival))};
    if (isWeighted)
        sentences << Tr::tr("Each cell counts by its weight.");
    else if (stated.range > 1)
        sentences << Tr::tr("Neighbours lie up to %1 cells away.").arg(stated.range);
    if (tiling == Tiling::Triangles)
        sentences << Tr::tr("The cells are triangles.");
    if (!isWeighted && stated.weightAt(0, 0))
        sentences << Tr::tr("A live cell counts itself.");
    return sentences.join(' ');
}

QString AlternatingLaw::birthAndSurvival() const
{
    return Tr::tr("From even generations: %1 From odd ones: %2")
        .arg(from(0).birthAndSurvival(), from(1).birthAndSurvival());
}

QString MarkedLaw::inWords() const
{
    return m_base->inWords() + ' ' +
           (countsOnlyOddStates() ? Tr::tr("More states show where cells have lived, and mark some of them.")
                                  : Tr::tr("More states feed or kill the cells beside them."));
}

} // namespace rainbow
