#include "core/base/Bits.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/TableNotations.h"

namespace rainbow {

QStringList KernelLaw::variations() const
{
    QStringList spellings;
    for (const auto sums : {&Kernel::birth, &Kernel::survival}) {
        const std::vector<Interval> &intervals = (stated.*sums).intervals();
        for (std::size_t change = 0; change < 4 * std::min<std::size_t>(intervals.size(), 4); ++change) {
            std::vector<Interval> nudged = intervals;
            (change & 2 ? nudged[change / 4].high : nudged[change / 4].low) += change & 1 ? 1 : -1;
            Kernel kernel = stated;
            kernel.*sums = {};
            for (const Interval interval : nudged) {
                if (interval.low <= interval.high)
                    (kernel.*sums).add(interval);
            }
            spellings << spellRange(kernel, states);
        }
    }
    return spellings;
}

QStringList LifeLaw::variations() const
{
    QStringList spellings;
    if (notation == Notation::Wolfram) {
        for (int bit = 1; bit < 8; ++bit)
            spellings << 'W' + QString::number(text.mid(1).toInt() ^ (1 << bit));
        return spellings;
    }
    for (const Neighborhood center : {0U, centerBit}) {
        for (int count = center || table[0] ? 0 : 1; count <= countBits(neighbors); ++count) {
            const Transitions cases = withCount(neighbors, center, count);
            const Transitions toggled = (table & cases) == cases ? table & ~cases : table | cases;
            spellings << (notation == Notation::Map ? spellMap(toggled, neighbors, states)
                                                    : countLaw(toggled, neighbors, states).text);
        }
    }
    return spellings;
}

} // namespace rainbow
