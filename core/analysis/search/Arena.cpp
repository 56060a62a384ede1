#include "core/analysis/search/Arena.h"
#include <numeric>

#include "core/model/rule/FadingLaw.h"

namespace rainbow::search {
namespace {

constexpr int origin = Arena::middle * tileSide + tileSide / 2;

constexpr std::size_t firstWord(int column, int row)
{
    return column * columnWords + row * tileSide;
}

} // namespace

Arena::Arena(const Rule &rule)
    : m_circuits(Circuit::compile(*rule.law().bitTable(0), *rule.law().bitTable(1))),
      m_words(std::size_t{3} * tilesAcross * columnWords)
{
}

Rect Arena::box(int rings)
{
    return Rect::centered(tileSide, tileSide).grown(Coord{rings} * tileSide);
}

Arena::Place Arena::placeOf(Point cell)
{
    const auto x = static_cast<unsigned>(cell.x + origin);
    return {static_cast<int>(x / tileSide), static_cast<int>(cell.y + origin),
            static_cast<int>(x % tileSide) + halo};
}

Point Arena::cellAt(int column, int y, int bit)
{
    return {column * tileSide + bit - halo - origin, y - origin};
}

void Arena::clear()
{
    m_touched.forEach([&](int column, int row) {
        for (int number = 0; number <= envelopePlane; ++number)
            std::fill_n(plane(number) + firstWord(column, row), tileSide, 0);
    });
    for (TileSet *tiles : {&m_touched, &m_unclustered, &m_awake.front(), &m_awake.back()})
        tiles->clear();
}

void Arena::flip(Point cell)
{
    const Place place = placeOf(cell);
    plane(m_phase)[place.word()] ^= 1U << place.bit;
    const std::uint64_t columns =
        std::uint64_t{1} << (place.bit < 2 * halo ? place.column - 1 : place.column) |
        std::uint64_t{1} << place.column |
        std::uint64_t{1} << (place.bit >= tileSide ? place.column + 1 : place.column);
    m_awake[m_phase].add((place.y - halo) / tileSide, columns);
    m_awake[m_phase].add((place.y + halo) / tileSide, columns);
    m_touched.add(place.y / tileSide, columns);
}

StrideNews Arena::stride(bool keepsEnvelope)
{
    TileSet &awake = m_awake[m_phase];
    forEachBit(awake.usedRows, [&](int row) { m_touched.add(row, awake.rows[row]); });
    if (keepsEnvelope)
        awake = m_unclustered = m_touched;
    const StrideNews news =
        runStride({m_circuits, plane(m_phase), plane(m_phase ^ 1),
                   keepsEnvelope ? plane(envelopePlane) : nullptr, awake, m_awake[m_phase ^ 1]});
    awake.clear();
    m_phase ^= 1;
    return news;
}

int Arena::population() const
{
    int count = 0;
    m_touched.forEach([&](int column, int row) {
        const std::uint32_t *words = plane(m_phase) + firstWord(column, row);
        if (std::reduce(words, words + tileSide, 0U, std::bit_or()) == 0)
            return;
        for (int y = 0; y < tileSide; y += 2)
            count += countBits(std::uint64_t{words[y]} << 32 | words[y + 1]);
    });
    return count;
}

void Arena::listBeyond(int rings, std::vector<Point> &cells) const
{
    listBeyond(rings, m_awake[m_phase], cells);
}

void Arena::listBeyond(int rings, const TileSet &tiles, std::vector<Point> &cells) const
{
    cells.clear();
    const std::uint64_t within = rings < 0 ? 0 : bitRange(middle - rings, 2 * rings + 1);
    forEachBit(tiles.usedRows, [&](int row) {
        forEachBit(tiles.rows[row] & ~((within >> row) & 1 ? within : 0), [&](int column) {
            const std::uint32_t *words = plane(m_phase) + column * columnWords;
            for (int y = row * tileSide; y < (row + 1) * tileSide; ++y)
                forEachBit(words[y], [&](int bit) { cells.push_back(cellAt(column, y, bit)); });
        });
    });
}

void Arena::listIn(const Rect &area, std::vector<Point> &cells) const
{
    cells.clear();
    const Place first = placeOf(area.topLeft());
    const Place last = placeOf(area.bottomRight());
    for (int column = first.column; column <= last.column; ++column) {
        const int low = column == first.column ? first.bit : 0;
        const Row columns = bitRange(low, (column == last.column ? last.bit : 31) - low + 1);
        const std::uint32_t *words = plane(m_phase) + column * columnWords;
        for (int y = first.y; y <= last.y; ++y)
            forEachBit(words[y] & columns, [&](int bit) { cells.push_back(cellAt(column, y, bit)); });
    }
}

void Arena::listNear(const std::uint32_t *words, Point cell, int reach, std::vector<Point> &cells)
{
    const Place left = placeOf(cell - Point{reach, 0});
    for (int dy = -reach; dy <= reach; ++dy) {
        const std::uint32_t *word = words + left.word() + dy;
        const std::uint64_t row = (word[0] | std::uint64_t{word[columnWords]} << tileSide) >> left.bit;
        forEachBit(row & bitRange(0, 2 * reach + 1), [&](int bit) {
            cells.push_back(cell + Point{bit - reach, dy});
        });
    }
}

void Arena::copyTo(std::vector<std::uint64_t> &words) const
{
    words.clear();
    m_touched.forEach([&](int column, int row) {
        for (std::size_t first = firstWord(column, row), i = first; i < first + tileSide; ++i) {
            if (const std::uint32_t word = plane(m_phase)[i])
                words.push_back(i << 32 | word);
        }
    });
}

bool Arena::takeCluster(std::vector<Point> &cells)
{
    std::uint32_t *envelope = plane(envelopePlane);
    m_frontier.clear();
    while (m_frontier.empty()) {
        if (!m_unclustered.usedRows)
            return false;
        const int row = std::countr_zero(m_unclustered.usedRows);
        std::uint64_t &columns = m_unclustered.rows[row];
        const int column = std::countr_zero(columns);
        const std::uint32_t *words = envelope + firstWord(column, row);
        const std::uint32_t *found =
            std::find_if(words, words + tileSide, [](std::uint32_t word) { return word != 0; });
        if (found != words + tileSide) {
            m_frontier.push_back(
                cellAt(column, row * tileSide + static_cast<int>(found - words), std::countr_zero(*found)));
        } else {
            columns &= columns - 1;
            if (!columns)
                m_unclustered.usedRows &= m_unclustered.usedRows - 1;
        }
    }
    cells.clear();
    for (std::size_t taken = 0, next = 0; next < m_frontier.size(); ++next) {
        for (; taken < m_frontier.size(); ++taken) {
            const Place place = placeOf(m_frontier[taken]);
            envelope[place.word()] &= ~(1U << place.bit);
            if ((plane(m_phase)[place.word()] >> place.bit) & 1)
                cells.push_back(m_frontier[taken]);
        }
        listNear(envelope, m_frontier[next], 2, m_frontier);
    }
    return true;
}

} // namespace rainbow::search
