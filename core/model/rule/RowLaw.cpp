#include "core/model/rule/RowLaw.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"

#include <QRegularExpression>

namespace rainbow {

unsigned RowLaw::nextState(const Surroundings &around, Generation generation) const
{
    constexpr int stride = StateRows::width + 2;
    std::array<std::uint8_t, std::size_t{3} * stride> square{};
    for (int place = 0; place < 9; ++place)
        square[place / 3 * stride + place % 3] = around[place];
    std::array<std::uint8_t, StateRows::width> next{};
    stepRows({&square[stride + 1], stride, 1, {}, generation}, next.data());
    return next[0];
}

QString RowLaw::refusalOf(const Grid &grid) const
{
    if (!grid.isPlain())
        return Tr::tr("under this rule, the grid must be unbounded, a plane or a torus with no shift");
    return Law::refusalOf(grid);
}

std::vector<int> parseNumbers(const QString &list, int most)
{
    static const QRegularExpression separator("[,;]");
    std::vector<int> numbers;
    for (const QString &item : list.split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(item.toInt(&isNumber));
        if (!isNumber || numbers.back() < 0 || numbers.back() > most)
            throw Failure(Tr::tr("“%1” is not a number from 0 to %2").arg(excerpt(item)).arg(most));
    }
    return numbers;
}

QString spellNumbers(std::span<const int> numbers, const QString &separator)
{
    QStringList items;
    for (const int number : numbers)
        items << QString::number(number);
    return items.join(separator);
}

} // namespace rainbow
