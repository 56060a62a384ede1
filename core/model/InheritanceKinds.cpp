#include "core/model/InheritanceKinds.h"
#include "core/base/Failure.h"
#include "core/base/Tr.h"
#include <atomic>
#include <mutex>

#include "core/model/rule/Blends.h"

#include <QRegularExpression>
#include <deque>

namespace rainbow {
namespace {

using Needs = InheritanceKind::Needs;

std::deque<InheritanceKind> builtInKinds()
{
    // The first five are in the order of Inheritance's constants.
    return {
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
}

[[noreturn]] void throwTooMany()
{
    throw Failure(ErrorKind::Limit, Tr::tr("too many inheritances have been defined"));
}

/// It only grows, so that any thread can read it without a lock.
class KindList
{
public:
    KindList()
    {
        for (const InheritanceKind &kind : builtInKinds())
            add(kind);
    }

    std::size_t size() const { return m_size; }
    const InheritanceKind &operator[](std::size_t index) const { return *m_places.at(index); }

    /// The latest of that name.
    std::optional<std::size_t> find(const QString &name) const
    {
        for (std::size_t index = size(); index-- > 0;) {
            if (m_places[index]->name == name)
                return index;
        }
        return {};
    }

    std::size_t add(const InheritanceKind &kind)
    {
        const std::scoped_lock lock(m_mutex);
        if (size() == m_places.size())
            throwTooMany();
        m_places[size()] = &m_kinds.emplace_back(kind);
        return m_size++;
    }

private:
    std::mutex m_mutex;
    std::deque<InheritanceKind> m_kinds;
    std::array<const InheritanceKind *, 4096> m_places{};
    std::atomic<std::size_t> m_size = 0;
};

KindList &kinds()
{
    static KindList all;
    return all;
}

bool isFitName(const QString &name)
{
    return QRegularExpression(R"(\A[a-z][a-z0-9_-]*\z)").match(name).hasMatch();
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

Inheritance Inheritance::ofKindAt(std::size_t place)
{
    return Inheritance(static_cast<int>(place), kinds()[place].usualStrength);
}

const InheritanceKind &Inheritance::kind() const
{
    return kinds()[m_place];
}

Inheritance Inheritance::withStrength(int strength) const
{
    return Inheritance(m_place, kind().usualStrength ? strength : 0);
}

std::vector<Inheritance> allInheritances()
{
    std::vector<Inheritance> all;
    for (std::size_t index = 0; index < kinds().size(); ++index) {
        if (kinds().find(kinds()[index].name) == index)
            all.push_back(Inheritance::ofKindAt(index));
    }
    return all;
}

QStringList inheritanceNames()
{
    QStringList names;
    for (const Inheritance inheritance : allInheritances()) {
        const InheritanceKind &kind = inheritance.kind();
        names << kind.name;
        if (kind.usualStrength)
            names << QString("%1:1..%2").arg(kind.name).arg(InheritanceKind::mostStrength);
    }
    return names;
}

std::optional<Inheritance> inheritanceNamed(const QString &name)
{
    const std::optional<std::size_t> index = kinds().find(name.section(':', 0, 0).toLower());
    if (!index)
        return {};
    const Inheritance usual = Inheritance::ofKindAt(*index);
    if (!name.contains(':'))
        return usual;
    const int strength = name.section(':', 1).toInt();
    if (!usual.kind().usualStrength || strength < 1 || strength > InheritanceKind::mostStrength)
        return {};
    return usual.withStrength(strength);
}

QString nameOf(Inheritance inheritance)
{
    const InheritanceKind &kind = inheritance.kind();
    return kind.usualStrength ? kind.name + ':' + QString::number(inheritance.strength()) : kind.name;
}

Inheritance addInheritance(const InheritanceKind &kind)
{
    if (!isFitName(kind.name) || inheritanceNamed(kind.name))
        qFatal("An inheritance needs a name of its own in small letters, digits, - and _, and not \"%s\"",
               qPrintable(kind.name));
    return Inheritance::ofKindAt(kinds().add(kind));
}

Inheritance addScriptedInheritance(const InheritanceKind &kind)
{
    const std::optional<Inheritance> taken = inheritanceNamed(kind.name);
    if (!isFitName(kind.name) || (taken && !taken->kind().isScripted()))
        throw Failure(Tr::tr("an inheritance needs a name of its own, in small letters, digits, - and _"));
    return Inheritance::ofKindAt(kinds().add(kind));
}

} // namespace rainbow
