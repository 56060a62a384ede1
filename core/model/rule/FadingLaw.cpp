#include "core/model/rule/FadingLaw.h"

#include "core/base/Result.h"

namespace rainbow {
namespace {

/// As Golly stores B0, which makes no allowance for a cell that counts itself.
std::array<Kernel, 2> stepsWithoutBackground(const Kernel &stated)
{
    const int most = stated.greatestSum();
    const auto with = [&](const SumSet &birth, const SumSet &survival) {
        Kernel kernel = stated;
        kernel.birth = birth;
        kernel.survival = survival;
        return kernel;
    };
    const SumSet births = stated.survival.mirrored(most);
    const SumSet survivals = stated.birth.mirrored(most);
    if (stated.survival.contains(most)) {
        const Kernel inverted = with(births.complement(most), survivals.complement(most));
        return {inverted, inverted};
    }
    return {with(stated.birth.complement(most), stated.survival.complement(most)), with(births, survivals)};
}

bool hasB0(const Law &law)
{
    const auto *sums = law.as<KernelLaw>();
    return sums ? sums->hidesBackground() || sums->fillsEmptySpace() : law.as<LifeLaw>()->table[0];
}

} // namespace

unsigned FadingLaw::nextState(const Surroundings &around, Generation generation) const
{
    const unsigned own = around[4];
    if (own <= 1 && (*bitTable(generation))[liveCellsIn(around)])
        return 1;
    return own == 0 ? 0 : (own + 1) % states;
}

LifeLaw::LifeLaw(Notation writtenAs, const Transitions &written, Neighborhood places, int stateCount)
    : notation(writtenAs), table(written), m_steps{written, written}
{
    states = stateCount;
    neighbors = places;
    tiling = places == hexagonalNeighbors ? Tiling::Hexagons : Tiling::Squares;
    if (!table[0])
        return;
    constexpr Neighborhood all = neighborhoodCount - 1;
    const Transitions fromInverted = tabulate([&](Neighborhood cells) { return table[cells ^ all]; });
    m_steps = table[all] ? std::array{~fromInverted, ~fromInverted} : std::array{~table, fromInverted};
}

std::optional<Kernel> LifeLaw::kernel(Generation generation) const
{
    return Kernel::fromTransitions(*bitTable(generation), neighbors);
}

KernelLaw::KernelLaw(Kernel written, int stateCount) : stated(std::move(written))
{
    states = stateCount;
    tiling = stated.tiling;
    m_steps = hidesBackground() ? stepsWithoutBackground(stated) : std::array{stated, stated};
    if (stated.reach() == 1)
        neighbors = stated.neighbors();
    if (stated.isLocal())
        m_tables = {m_steps[0].transitions(), m_steps[1].transitions()};
}

int KernelLaw::periodInTime() const
{
    return m_steps[0].birth == m_steps[1].birth && m_steps[0].survival == m_steps[1].survival ? 1 : 2;
}

std::optional<Transitions> KernelLaw::statedTable() const
{
    return isLocal() ? std::optional(stated.transitions()) : std::nullopt;
}

std::vector<Point> KernelLaw::parentOffsets(Generation, int phase) const
{
    const int upright = phase && tiling == Tiling::Triangles ? -1 : 1;
    std::vector<Point> offsets;
    for (int dy = -reach(); dy <= reach(); ++dy) {
        for (int dx = -reach(); dx <= reach(); ++dx) {
            if (stated.weightAt(dx, dy * upright) && (dx || dy))
                offsets.push_back({dx, dy});
        }
    }
    return offsets;
}

AlternatingLaw::AlternatingLaw(const LawPtr &even, const LawPtr &odd)
    : m_parts{std::dynamic_pointer_cast<const FadingLaw>(even),
              std::dynamic_pointer_cast<const FadingLaw>(odd)}
{
    const bool areOneFamily =
        (even->as<LifeLaw>() && odd->as<LifeLaw>()) || (even->as<KernelLaw>() && odd->as<KernelLaw>());
    if (!areOneFamily || even->states != odd->states || even->tiling != odd->tiling ||
        even->reach() != odd->reach() || even->parentOffsets(0, 0) != odd->parentOffsets(0, 0))
        throw Failure(
            Tr::tr("alternating rules must be of one Life-like family, with the same neighbours and states"));
    if (hasB0(*even) || hasB0(*odd))
        throw Failure(Tr::tr("alternating rules cannot have B0"));
    text = even->text + '|' + odd->text;
    states = even->states;
    neighbors = even->neighbors;
    tiling = even->tiling;
}

} // namespace rainbow
