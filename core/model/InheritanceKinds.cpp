#include "core/model/InheritanceKinds.h"

#include "core/model/rule/Blends.h"

#include <QRegularExpression>
#include <deque>

namespace rainbow {
namespace {

using Needs = InheritanceKind::Needs;

// A value holds its kind's place in the list, and above that its strength.
constexpr int strengthShift = 16;

std::deque<InheritanceKind> &kinds()
{
    // The first five are in the order of the enumerators.
    static std::deque<InheritanceKind> all{
        {"none", QT_TRANSLATE_NOOP("rainbow::Tr", "None (plain Life)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "Every cell is white."), Needs::Nothing,
         [](const ParentSums &, int) { return white; }},
        {"average", QT_TRANSLATE_NOOP("rainbow::Tr", "Average"),
         QT_TRANSLATE_NOOP("rainbow::Tr",
                           "The mean of the parents' red, green and blue. Mixtures dim in time."),
         Needs::ChannelSums, [](const ParentSums &sums, int) { return sums.average(); }},
        {"vivid", QT_TRANSLATE_NOOP("rainbow::Tr", "Vivid"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "The parents' mean hue, as bright and strong as can be."),
         Needs::ChannelSums, [](const ParentSums &sums, int) { return sums.vivid(); }},
        {"majority", QT_TRANSLATE_NOOP("rainbow::Tr", "Majority"),
         QT_TRANSLATE_NOOP("rainbow::Tr",
                           "The commonest colour among the parents. In a tie, the first from the top left."),
         Needs::EachParent, nullptr, commonestOf},
        {"quad", QT_TRANSLATE_NOOP("rainbow::Tr", "Quad"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "The commonest colour; but three different parents give a fourth."),
         Needs::EachParent, nullptr, quadOf},
        {"tone", QT_TRANSLATE_NOOP("rainbow::Tr", "Tone"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "The parents' mean hue, as light and as strong as they are."),
         Needs::FiveSums, [](const ParentSums &sums, int) { return toneOf(sums); }},
        {"drift",
         QT_TRANSLATE_NOOP("rainbow::Tr", "Drift"),
         QT_TRANSLATE_NOOP("rainbow::Tr",
                           "As Tone, and then a little further along the rainbow. Grey counts as red."),
         Needs::FiveSums,
         driftOf,
         {},
         redIfGrey,
         6}};
    return all;
}

int indexOf(Inheritance inheritance)
{
    return static_cast<int>(inheritance) & ((1 << strengthShift) - 1);
}

Inheritance usualOf(std::size_t index)
{
    return withStrength(static_cast<Inheritance>(index), kinds()[index].usualStrength);
}

} // namespace

ParentSums InheritanceKind::sumsOf(std::span<const Color> parents) const
{
    ParentSums sums;
    for (const Color parent : parents) {
        if (needs == Needs::FiveSums)
            sums.addWithExtremes(counted(parent));
        else
            sums.add(parent);
    }
    return sums;
}

const InheritanceKind &kindOf(Inheritance inheritance)
{
    return kinds().at(indexOf(inheritance));
}

int strengthOf(Inheritance inheritance)
{
    return static_cast<int>(inheritance) >> strengthShift;
}

Inheritance withStrength(Inheritance inheritance, int strength)
{
    return static_cast<Inheritance>(indexOf(inheritance) |
                                    (kindOf(inheritance).usualStrength ? strength << strengthShift : 0));
}

std::vector<Inheritance> allInheritances()
{
    std::vector<Inheritance> all;
    for (std::size_t index = 0; index < kinds().size(); ++index)
        all.push_back(usualOf(index));
    return all;
}

QStringList inheritanceNames()
{
    QStringList names;
    for (const InheritanceKind &kind : kinds()) {
        names << kind.name;
        if (kind.usualStrength)
            names << QString("%1:1..%2").arg(kind.name).arg(InheritanceKind::mostStrength);
    }
    return names;
}

std::optional<Inheritance> inheritanceNamed(const QString &name)
{
    const auto kind = std::ranges::find(kinds(), name.section(':', 0, 0).toLower(), &InheritanceKind::name);
    if (kind == kinds().end())
        return {};
    const Inheritance usual = usualOf(kind - kinds().begin());
    if (!name.contains(':'))
        return usual;
    const int strength = name.section(':', 1).toInt();
    if (!kind->usualStrength || strength < 1 || strength > InheritanceKind::mostStrength)
        return {};
    return withStrength(usual, strength);
}

QString nameOf(Inheritance inheritance)
{
    const InheritanceKind &kind = kindOf(inheritance);
    return kind.usualStrength ? kind.name + ':' + QString::number(strengthOf(inheritance)) : kind.name;
}

Inheritance addInheritance(const InheritanceKind &kind)
{
    if (!QRegularExpression("^[a-z][a-z0-9_-]*$").match(kind.name).hasMatch() || inheritanceNamed(kind.name))
        qFatal("An inheritance needs a name of its own in small letters, digits, - and _, and not \"%s\"",
               qPrintable(kind.name));
    kinds().push_back(kind);
    return usualOf(kinds().size() - 1);
}

} // namespace rainbow
