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

Soups::Soups(const Recipe &recipe) : m_root(recipe.root.toUtf8())
{
    constexpr Coord side = 16;
    const Symmetry symmetry = recipe.symmetry.symmetry;
    const bool isOneSquare = symmetry == Symmetry::None || symmetry == Symmetry::Diagonal;
    const Rect frame = recipe.symmetry.areaOf(isOneSquare ? side : 2 * side,
                                              isOneSquare || symmetry == Symmetry::Mirror ? side : 2 * side);
    const Rect square{frame.x, frame.y, side, side};
    for (Coord bit = 0; bit < side * side; ++bit) {
        const Point cell = square.topLeft() + Point{bit % side, bit / side};
        std::vector<Point> images = symmetricImages(cell, frame, symmetry);
        std::sort(images.begin(), images.end());
        images.erase(std::unique(images.begin(), images.end()), images.end());
        if (*std::ranges::find_if(images, [&](Point image) { return square.contains(image); }) == cell)
            m_images[bit] = images;
    }
}

const std::vector<Point> &Soups::cellsOf(quint64 number)
{
    std::array<char, 20> digits{};
    m_hash.reset();
    m_hash.addData(m_root);
    m_hash.addData(QByteArrayView(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
    const QByteArrayView bytes = m_hash.resultView();
    m_cells.clear();
    for (int byte = 0; byte < bytes.size(); ++byte) {
        forEachBit(static_cast<std::uint8_t>(bytes[byte]), [&](int bit) {
            for (const Point cell : m_images[8 * byte + 7 - bit])
                m_cells.push_back(cell);
        });
    }
    return m_cells;
}

} // namespace rainbow::search
