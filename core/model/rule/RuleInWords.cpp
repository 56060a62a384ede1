#include "core/model/rule/RuleInWords.h"

#include "core/base/Bits.h"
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
        const Transitions cases = tabulate([&](Neighborhood cells) {
            return ((cells & centerBit) != 0) == isLive && countBits(cells & law.neighbors) == count;
        });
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

QString wordsOfCounts(const LifeLaw &law)
{
    if (law.notation == LifeLaw::Notation::Wolfram)
        return Tr::tr("Each row follows from the three cells above it, and no cell ever dies.");
    const QString words = lifeAndDeath(countsOf(law, false), countsOf(law, true));
    return law.neighbors == mooreNeighbors
               ? words
               : words + ' ' + Tr::tr("It has %1 neighbours.").arg(countBits(law.neighbors));
}

QString wordsOfKernel(const Kernel &kernel)
{
    const bool isWeighted = kernel.shape == Kernel::Shape::Weighted;
    QStringList sentences{lifeAndDeath(itemsOf(kernel.birth), itemsOf(kernel.survival))};
    sentences << (isWeighted ? Tr::tr("Each cell counts by its weight.")
                             : Tr::tr("Neighbours lie up to %1 cells away.").arg(kernel.range));
    if (kernel.tiling == Tiling::Triangles)
        sentences << Tr::tr("The cells are triangles.");
    if (!isWeighted && kernel.weightAt(0, 0))
        sentences << Tr::tr("A live cell counts itself.");
    return sentences.join(' ');
}

QString wordsOfLife(const FadingLaw &law)
{
    if (const auto *pair = law.as<AlternatingLaw>())
        return Tr::tr("From even generations: %1 From odd ones: %2")
            .arg(wordsOfLife(pair->from(0)), wordsOfLife(pair->from(1)));
    const auto *sums = law.as<KernelLaw>();
    return sums ? wordsOfKernel(sums->stated) : wordsOfCounts(*law.as<LifeLaw>());
}

} // namespace

QString inWords(const Rule &rule)
{
    const Law &law = rule.law();
    if (!law.life())
        return Tr::tr("A rule with %1 states and %2 neighbours.")
            .arg(law.states)
            .arg(countBits(law.neighbors));
    QStringList sentences{wordsOfLife(*law.life())};
    if (law.countsOnlyOddStates())
        sentences << Tr::tr("More states show where cells have lived, and mark some of them.");
    else if (law.as<MarkedLaw>())
        sentences << Tr::tr("More states feed or kill the cells beside them.");
    else if (law.states > 2)
        sentences
            << Tr::tr("Then it fades, and its place is free again after %1 generations.").arg(law.states - 1);
    return sentences.join(' ');
}

} // namespace rainbow
