#include "core/engines/Automaton.h"

#include "core/model/pattern/PatternEdits.h"

#include <QThread>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace rainbow {

Resources Resources::withDefaults() const
{
    std::size_t defaultBytes = std::size_t{4096} << 20;
#ifdef _SC_PHYS_PAGES
    defaultBytes = std::min<std::size_t>(defaultBytes, sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE));
#endif
    return {threads > 0 ? threads : QThread::idealThreadCount(), memoryBytes ? memoryBytes : defaultBytes};
}

Automaton::Automaton(Rule rule, Inheritance inheritance, Resources resources)
    : m_rule(std::move(rule)), m_inheritance(inheritance), m_resources(resources.withDefaults())
{
}

Result<> Automaton::load(const Pattern &cells, Generation generation)
{
    return attempt([&] {
        requireFit(cells.bounds(), m_rule);
        if (generation < minGeneration || generation > maxGeneration)
            throw Failure(ErrorKind::Limit, Tr::tr("the generation cannot pass 2^62"));
        if (cells.highestState() >= m_rule.states())
            throw Failure(Tr::tr("state %1 does not exist in a rule with %2 states")
                              .arg(cells.highestState())
                              .arg(m_rule.states()));
        endExposure();
        replaceCells(m_inheritance == Inheritance::None && !cells.isColorless() ? recolored(cells, white)
                                                                                : cells,
                     generation);
        m_generation = generation;
    });
}

Result<> Automaton::sow(const Soup &soup)
{
    return attempt([&] {
        requireFit(soup.area, m_rule);
        orThrow(load(sownUnder(m_rule, soup.cells(), soup.seed)));
    });
}

Result<> Automaton::advance(Generation count, const Monitor &monitor)
{
    if (count > maxGeneration - m_generation)
        return failure(ErrorKind::Limit, Tr::tr("the generation cannot pass 2^62"));
    static const Monitor carryOn = [](const Progress &) { return true; };
    return attempt([&] {
        if (m_exposure && !notesBirths())
            exposeEachStepTo(m_generation + count, monitor ? monitor : carryOn);
        else if (count > 0)
            runTo(m_generation + count, monitor ? monitor : carryOn);
    });
}

void Automaton::exposeEachStepTo(Generation target, const Monitor &monitor)
{
    for (bool goesOn = true; goesOn && m_generation < target;) {
        runTo(m_generation + 1, monitor);
        m_exposure = overlaid(exposure(), liveCellsOf(snapshot(), m_rule));
        goesOn = monitor({m_generation});
    }
}

void Automaton::beginExposure(const Pattern &earlier)
{
    endExposure();
    m_exposure = overlaid(earlier, liveCellsOf(snapshot(), m_rule));
}

void Automaton::endExposure()
{
    if (std::exchange(m_exposure, {}))
        takeBirths();
}

Pattern Automaton::exposure()
{
    collectBirths();
    return m_exposure.value_or(Pattern());
}

void Automaton::collectBirths()
{
    if (m_exposure)
        m_exposure = overlaid(*m_exposure, Pattern::fromBlocks(takeBirths()));
}

void Automaton::requireMemory(Population bytes) const
{
    if (bytes > m_resources.memoryBytes)
        throwMemoryLimit();
}

void Automaton::throwMemoryLimit() const
{
    throw Failure(
        ErrorKind::Limit,
        Tr::tr("the world needs more than the memory limit of %1 MB").arg(m_resources.memoryBytes >> 20));
}

void Automaton::requireRoomAround(const Rect &area, Coord spread)
{
    if (!area.isEmpty() && !Rect::everything().grown(-spread).contains(area))
        throw Failure(ErrorKind::Limit, Tr::tr("the pattern has reached the edge of the universe, at 2^62"));
}

QString Automaton::refusalUnlessLocal(const Rule &rule)
{
    if (rule.isLocal())
        return {};
    if (rule.law().stepsRows() && rule.range() == 1)
        return Tr::tr("it runs only rules that treat every place alike");
    return rule.range() > 1 ? Tr::tr("it runs only rules of range 1")
                            : Tr::tr("it runs no rule with state weights or triangles");
}

std::optional<Color> Automaton::constantColor(const Pattern &cells) const
{
    if (m_inheritance == Inheritance::None)
        return white;
    const std::optional<Color> color = cells.uniformColor();
    // A birth with no parents is white.
    if (!color || !breedsTrue(m_inheritance, *color) || (m_rule.law().bearsOrphans() && *color != white))
        return {};
    return color;
}

} // namespace rainbow
