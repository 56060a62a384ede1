#include "core/model/rule/MarkedLaw.h"

#include "core/base/Bits.h"
#include "core/base/Result.h"

namespace rainbow {
namespace {

/// A set of states below 32, one bit each.
using Few = std::uint32_t;

constexpr Few few(std::initializer_list<unsigned> states)
{
    Few set = 0;
    for (const unsigned state : states)
        set |= 1U << state;
    return set;
}

constexpr Few oddStates = 0xaaaaaaaa;

unsigned newbornState(Few parents)
{
    const auto highest = static_cast<unsigned>(std::bit_width(parents | 1) - 1);
    const Few others = parents & ~(1U << highest);
    if ((highest >= 9 && !others) || (highest >= 13 && others == few({3})) ||
        ((highest == 9 || highest == 11) && others == few({7})))
        return highest;
    return parents && !(parents & few({1, 3, 5, 9, 11})) ? 13 : 1;
}

/// Of an even state from 14, in which no cell is born.
unsigned fadedState(unsigned own, Few near)
{
    switch (own) {
    case 16:
        return near & (oddStates | few({14})) ? 14 : own;
    case 18:
    case 20:
    case 22: {
        const unsigned next = own == 18 ? 22 : own - 2;
        return near & few({next}) ? next : own;
    }
    case 24:
        return near & (oddStates | few({14, 18})) ? 18 : own;
    default:
        return 0;
    }
}

unsigned nextSuperState(unsigned own, Few near, bool isOn)
{
    const bool isByBoundary = near & few({MarkedLaw::boundaryState});
    const bool isLive = own % 2 == 1;
    if (own == MarkedLaw::boundaryState)
        return own;
    if (isByBoundary && (own == 7 || own == 8 || own >= 13))
        return 0;
    if (isLive && isOn && !isByBoundary)
        return own;
    if (isLive && own >= 13)
        return 0;
    if (isLive)
        return own == 5 ? 4 : own + 1;
    if (isOn)
        return own == 4 || own == 8 ? own - 1 : newbornState(near & oddStates);
    return own < 14 ? own : fadedState(own, near);
}

/// The state with which one of Investigator's swaps at each step; itself if it has none.
unsigned partnerOf(unsigned state)
{
    for (const unsigned first : {6U, 10U, 12U, 19U}) {
        if (state == first || state == first + 1)
            return 2 * first + 1 - state;
    }
    return state;
}

std::vector<StateStyle> historyStyles()
{
    return {{0x303030, QT_TRANSLATE_NOOP("rainbow::Tr", "empty")},
            {0x00ff00, QT_TRANSLATE_NOOP("rainbow::Tr", "live")},
            {0x000080, QT_TRANSLATE_NOOP("rainbow::Tr", "once live")},
            {0xd8ffd8, QT_TRANSLATE_NOOP("rainbow::Tr", "marked, live")},
            {0xff0000, QT_TRANSLATE_NOOP("rainbow::Tr", "marked, dead")},
            {0xffff00, QT_TRANSLATE_NOOP("rainbow::Tr", "live from the start")},
            {0x606060, QT_TRANSLATE_NOOP("rainbow::Tr", "boundary")}};
}

std::vector<StateStyle> superStyles()
{
    std::vector<StateStyle> styles = historyStyles();
    styles[2].color = 0x0000a0;
    styles[3].color = 0xffd8ff;
    for (const Color color :
         {0xff69b4, 0x800080, 0x00bfff, 0x004080, 0x40e0d0, 0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093,
          0xffa500, 0xf5deb3, 0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f, 0x010101, 0xff007f})
        styles.push_back({color, styles.size() % 2 ? styles[3].name : styles[4].name});
    return styles;
}

std::vector<StateStyle> investigatorStyles()
{
    const char *toggling = QT_TRANSLATE_NOOP("rainbow::Tr", "alternating");
    return {{0x000000, QT_TRANSLATE_NOOP("rainbow::Tr", "empty")},
            {0x00ec5b, QT_TRANSLATE_NOOP("rainbow::Tr", "live")},
            {0x00c0fe, QT_TRANSLATE_NOOP("rainbow::Tr", "kills, and counts as live")},
            {0xfe0000, QT_TRANSLATE_NOOP("rainbow::Tr", "kills")},
            {0xfefefe, QT_TRANSLATE_NOOP("rainbow::Tr", "counts as live")},
            {0x4b4b4b, QT_TRANSLATE_NOOP("rainbow::Tr", "inert")},
            {0xef29fe, toggling},
            {0x400080, toggling},
            {0xfee600, QT_TRANSLATE_NOOP("rainbow::Tr", "gives birth, and counts as live")},
            {0x968000, QT_TRANSLATE_NOOP("rainbow::Tr", "gives birth")},
            {0x82c800, toggling},
            {0x007828, toggling},
            {0xfe8c00, toggling},
            {0x8c4600, toggling},
            {0x0000fe, QT_TRANSLATE_NOOP("rainbow::Tr", "gives birth and kills")},
            {0xc0c0c0, QT_TRANSLATE_NOOP("rainbow::Tr", "counts as live beside live cells")},
            {0x808080, QT_TRANSLATE_NOOP("rainbow::Tr", "kills, and counts as live beside live cells")},
            {0xfe708c, QT_TRANSLATE_NOOP("rainbow::Tr", "counts as live for births")},
            {0xae00a8, QT_TRANSLATE_NOOP("rainbow::Tr", "counts as live for survival")},
            {0x00987f, toggling},
            {0x00493b, toggling}};
}

StateStyles stylesOf(Marking marking)
{
    constexpr std::array makers{historyStyles, superStyles, investigatorStyles};
    return {makers.at(static_cast<int>(marking))(), true};
}

QString suffixOf(Marking marking)
{
    return std::array{"History", "Super", "Investigator"}.at(static_cast<int>(marking));
}

} // namespace

bool MarkedLaw::suits(const Law &base)
{
    const auto *life = base.as<LifeLaw>();
    return life && life->states == 2 && life->notation != LifeLaw::Notation::Wolfram &&
           life->periodInTime() == 1;
}

MarkedLaw::MarkedLaw(LawPtr base, Marking kind)
    : m_marking(kind), m_base(std::move(base)), m_styles(stylesOf(kind))
{
    if (!suits(*m_base))
        throw Failure(
            Tr::tr("%1 follows only a rule with two states and range 1, and with B0 only if it has S8")
                .arg(suffixOf(kind)));
    text = withMarking(m_base->text, kind);
    states = static_cast<int>(m_styles.ofState.size());
    neighbors = m_base->neighbors;
    tiling = m_base->tiling;
    for (int state = 1; state < states && kind != Marking::Investigator; state += 2)
        live.set(state);
}

QString withMarking(const QString &baseText, Marking marking)
{
    return (baseText == "B3/S23" ? "Life" : baseText) + suffixOf(marking);
}

unsigned MarkedLaw::nextState(const Surroundings &around, Generation) const
{
    Few near = 0;
    forEachBit(neighbors, [&](int place) { near |= 1U << around[place]; });
    const auto baseSays = [&](Few counted) {
        Neighborhood cells = 0;
        forEachBit(neighbors | centerBit,
                   [&](int place) { cells |= ((counted >> around[place]) & 1) << place; });
        return (*bitTable(0))[cells];
    };
    const unsigned own = around[4];
    if (m_marking != Marking::Investigator)
        return nextSuperState(own, near, baseSays(oddStates));

    constexpr Few alwaysLive = few({1, 2, 4, 6, 8, 10, 12, 15, 16});
    if (own == 1)
        return !(near & few({2, 3, 6, 7, 14, 16})) && baseSays(alwaysLive | few({18, 20})) ? 1 : 0;
    if (own > 1)
        return partnerOf(own);
    if (near & few({8, 9, 12, 13, 14}))
        return 1;
    const bool isBarred = (near & few({15, 16})) && !(near & few({1}));
    return !isBarred && baseSays(alwaysLive | few({17, 19})) ? 1 : 0;
}

std::optional<std::pair<Marking, QString>> splitMarking(const QString &text)
{
    for (const Marking marking : {Marking::History, Marking::Super, Marking::Investigator}) {
        const QString suffix = suffixOf(marking);
        if (text.size() > suffix.size() && text.endsWith(suffix, Qt::CaseInsensitive))
            return std::pair{marking, text.chopped(suffix.size()).trimmed()};
    }
    return {};
}

unsigned stateCarriedOver(unsigned state, const Law &from, const Law &to)
{
    const bool involvesTable = !(from.fades() || from.marking()) || !(to.fades() || to.marking());
    if (involvesTable || from.marking() == to.marking())
        return state;
    // History's states are the first of Super's.
    if (from.countsOnlyOddStates() && to.countsOnlyOddStates())
        return static_cast<int>(state) < to.states ? state : 2 - state % 2;
    return from.live[state] ? 1 : 0;
}

} // namespace rainbow
