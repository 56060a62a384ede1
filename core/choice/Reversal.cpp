#include "core/choice/Reversal.h"

#include "core/base/Tr.h"
#include "core/model/ValueText.h"

namespace rainbow {

Reversal::Reversal(const World &world, Generation count)
    : m_rule(world.rule), m_generation(world.generation), m_mirror(world)
{
    const std::optional<Rule> reversed = m_rule.reversed();
    if (!reversed && m_rule.law().reversed())
        throw Failure(
            Tr::tr("time cannot run backwards on a plane, since what crosses a wall is lost; use a torus"));
    if (!reversed)
        throw Failure(Tr::tr("time cannot run backwards under %1; it can under a Margolus or partitioned "
                             "rule in which no two cases end alike")
                          .arg(excerpt(m_rule.law().text)));
    if (count > m_generation - minGeneration)
        throw Failure(ErrorKind::Limit, Tr::tr("the generation cannot go below -2^61"));
    m_mirror.rule = *reversed;
    // Its first step undoes the one from the generation before. No reversible law has a period longer than 2.
    m_mirror.generation = floorMod<Generation>(m_generation - 1, 2);
}

World Reversal::reflect(const World &mirrored) const
{
    return {mirrored.cells, m_rule, mirrored.inheritance,
            m_generation - (mirrored.generation - m_mirror.generation)};
}

} // namespace rainbow
