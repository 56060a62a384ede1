#include "tests/support/RowReference.h"

#include <QRegularExpression>

namespace rainbow::test {

NaiveRows::NaiveRows(const World &world) : m_world(world)
{
    const QStringList halves = world.rule.law().text.split('|');
    m_text = world.generation % 2 ? halves.last() : halves.first();
    static const QRegularExpression number("\\d+");
    for (const QRegularExpressionMatch &match : number.globalMatch(m_text))
        m_numbers.push_back(match.captured().toInt());
}

std::optional<unsigned> NaiveRows::stateAt(Point position) const
{
    const std::optional<Point> seen = m_world.rule.grid().cellSeenAt(position);
    return seen ? std::optional(stateOf(m_world.cells.at(*seen))) : std::nullopt;
}

void NaiveRows::addParent(NaiveFate &fate, Point position, bool isParent) const
{
    if (isParent)
        fate.parents.push_back(m_world.rule.grid().cellSeenAt(position).value());
}

NaiveFate NaiveRows::fateOf(Point position) const
{
    if (m_text.startsWith('M'))
        return ofBlock(position);
    if (m_text.startsWith("2PCA4"))
        return ofParticles(position);
    if (m_text.startsWith("Neumann"))
        return ofNeumann(position);
    return m_text.contains("/T") ? ofCycle(position) : ofLine(position);
}

NaiveFate NaiveRows::ofBlock(Point position) const
{
    const Grid &grid = m_world.rule.grid();
    const Point place = position + Point{grid.width / 2, grid.height / 2};
    const Point within{floorMod<Coord>(place.x - m_world.generation, 2),
                       floorMod<Coord>(place.y - m_world.generation, 2)};
    NaiveFate fate;
    int block = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const Point other = position - within + Point{corner % 2, corner / 2};
        const unsigned state = stateAt(other).value_or(0);
        if (state > 1)
            return {*stateAt(position)};
        block += static_cast<int>(state) << corner;
        addParent(fate, other, state == 1 && other != position);
    }
    int next = m_numbers[block];
    if (m_numbers.size() == 16 && m_numbers[0] == 15 && m_numbers[15] == 0)
        next = m_world.generation % 2 ? m_numbers[15 - block] : 15 - next;
    fate.state = next >> (within.x + 2 * within.y) & 1;
    return fate;
}

NaiveFate NaiveRows::ofParticles(Point position) const
{
    NaiveFate fate{.isRenewed = true};
    int arrivals = 0;
    // In reading order: from where, by which of its bits, and as which of ours.
    for (const auto &[offset, theirs, ours] :
         {std::tuple(Point{0, -1}, 1U, 4), {{-1, 0}, 8U, 2}, {{1, 0}, 2U, 8}, {{0, 1}, 4U, 1}}) {
        const bool comes = (stateAt(position + offset).value_or(0) & theirs) != 0;
        arrivals += comes ? ours : 0;
        addParent(fate, position + offset, comes);
    }
    fate.state = m_numbers[2 + arrivals];
    return fate;
}

NaiveFate NaiveRows::ofCycle(Point position) const
{
    const int range = m_numbers[0];
    const unsigned own = *stateAt(position);
    const unsigned successor = (own + 1) % m_numbers[2];
    NaiveFate fate;
    int count = 0;
    for (int dy = -range; dy <= range; ++dy) {
        for (int dx = -range; dx <= range; ++dx) {
            if ((!dx && !dy) || (m_text.contains("NN") && std::abs(dx) + std::abs(dy) > range))
                continue;
            count += stateAt(position + Point{dx, dy}) == successor ? 1 : 0;
            addParent(fate, position + Point{dx, dy}, stateAt(position + Point{dx, dy}) == 1U);
        }
    }
    fate.state = count >= m_numbers[1] || (own && m_text.endsWith("GH")) ? successor : own;
    return fate;
}

NaiveFate NaiveRows::ofNeumann(Point position) const
{
    const QString digits = m_text.section(',', 1);
    const unsigned own = *stateAt(position);
    unsigned index = own;
    for (const Point offset : {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}})
        index = index * digits[0].digitValue() + stateAt(position + offset).value_or(own);
    NaiveFate fate{static_cast<unsigned>(digits[1 + index].digitValue())};
    for (const Point offset : {Point{0, -1}, {-1, 0}, {1, 0}, {0, 1}})
        addParent(fate, position + offset, stateAt(position + offset) > 0U);
    return fate;
}

Coord NaiveRows::rowRead() const
{
    const Grid &grid = m_world.rule.grid();
    if (!grid.height)
        return m_world.generation;
    return grid.rect().y +
           floorMod(m_world.generation - (m_text.startsWith('W') ? grid.rect().y : 0), grid.height);
}

unsigned NaiveRows::ofTotal(const std::vector<unsigned> &above) const
{
    const unsigned states = m_numbers[2];
    const unsigned own = above[above.size() / 2];
    int count = 0;
    for (std::size_t i = 0; i < above.size(); ++i)
        count += (i != above.size() / 2 || m_numbers[3]) && (states ? above[i] == 1 : above[i] > 0) ? 1 : 0;
    const bool lives = m_text.split(',').contains((own ? 'S' : 'B') + QString::number(count));
    if (!states)
        return lives ? std::min(own + 1, 7U) : 0;
    if (own < 2 && lives)
        return 1;
    return own ? (own + 1) % states : 0;
}

NaiveFate NaiveRows::ofLine(Point position) const
{
    const Grid &grid = m_world.rule.grid();
    const Coord row = rowRead();
    if (position.y != (grid.height && row == grid.rect().bottom() ? grid.rect().y : row + 1))
        return {*stateAt(position)};
    NaiveFate fate;
    std::vector<unsigned> above;
    int bit = 0;
    for (Coord x = position.x - m_world.rule.range(); x <= position.x + m_world.rule.range(); ++x) {
        above.push_back(stateAt({x, row}).value_or(0));
        addParent(fate, {x, row}, above.back() > 0);
        bit = 2 * bit + (above.back() ? 1 : 0);
    }
    if (m_text.startsWith("1D"))
        fate.state = ofTotal(above);
    else if (m_text.startsWith('W'))
        fate.state = m_numbers[0] >> bit & 1;
    else
        fate.state = m_text.right(1 + bit / 4).left(1).toInt(nullptr, 16) >> bit % 4 & 1;
    return fate;
}

} // namespace rainbow::test
