#include "core/analysis/search/Soups.h"

#include "core/analysis/Identify.h"
#include "core/model/ValueText.h"
#include <charconv>

namespace rainbow::search {

Rule searchableRule(const Rule &rule)
{
    const Rule plain = withoutMarks({{}, rule}).rule;
    const Law &law = plain.law();
    if (law.states != 2 || !law.isLocal() || law.fillsEmptySpace())
        throw Failure(Tr::tr("a search needs a rule with two states and range 1, which %1 is not")
                          .arg(excerpt(law.text)));
    if (law.bitTable(0))
        return orThrow(plain.withGrid({}));
    // A rule table of two states is a MAP rule by another name.
    QByteArray bits(neighborhoodCount / 8, 0);
    for (Neighborhood index = 0; index < neighborhoodCount; ++index) {
        Surroundings around{};
        for (int place = 0; place < 9; ++place)
            around[place] = (index >> (8 - place)) & 1;
        bits[index / 8] = static_cast<char>(bits[index / 8] | law.nextState(around, 0) << (7 - index % 8));
    }
    return orThrow(Rule::parse("MAP" + bits.toBase64()));
}

void Recipe::useOldSoups()
{
    hasOldSoups = symmetry.symmetry != Symmetry::None && symmetry.symmetry != Symmetry::Diagonal;
}

Soups::Soups(const Recipe &recipe)
    : m_root(recipe.root.toUtf8()),
      m_images(recipe.hasOldSoups ? oldImages(recipe.symmetry)
                                  : catagolueImages(recipe.symmetry, recipe.root))
{
}

const std::vector<Point> &Soups::cellsOf(quint64 number)
{
    std::array<char, 20> digits{};
    return cellsAfter(QByteArrayView(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
}

const std::vector<Point> &Soups::cellsAfter(QByteArrayView ending)
{
    m_hash.reset();
    m_hash.addData(m_root);
    m_hash.addData(ending);
    const QByteArrayView bytes = m_hash.resultView();
    m_cells.clear();
    std::array<std::uint32_t, std::size_t{2} * hashedSide> taken{};
    const auto add = [&](Point cell) {
        std::uint32_t &row = taken[cell.y + hashedSide];
        const std::uint32_t column = 1U << (cell.x + hashedSide);
        if (!(row & column))
            m_cells.push_back(cell);
        row |= column;
    };
    for (int byte = 0; byte < bytes.size(); ++byte) {
        forEachBit(static_cast<std::uint8_t>(bytes[byte]),
                   [&](int bit) { std::ranges::for_each(m_images[8 * byte + 7 - bit], add); });
    }
    return m_cells;
}

} // namespace rainbow::search
