#include "core/cells/OwnInheritance.h"

#include <map>

namespace rainbow::internal {
namespace {

/// Asks its game's inheritance, and so serves for every one that has no cell class.
class DescribedCell : public RainbowLifeCell
{
public:
    explicit DescribedCell(const Automaton &game) : RainbowLifeCell(game), m_inheritance(game.inheritance())
    {
    }

    void PreCountReset() override
    {
        RainbowLifeCell::PreCountReset();
        m_filledPlaces = 0;
    }

protected:
    void AddParent(int place, Color color) override
    {
        m_parents.at(place) = color;
        m_filledPlaces |= 1U << place;
    }

    Color NewbornColor() const override
    {
        std::array<Color, 8> inOrder{};
        std::size_t count = 0;
        forEachBit(m_filledPlaces, [&](int place) { inOrder.at(count++) = m_parents.at(place); });
        return inherit(m_inheritance, {inOrder.data(), count});
    }

private:
    Inheritance m_inheritance;
    std::array<Color, 9> m_parents{}; ///< By place, since ties go by reading order.
    Neighborhood m_filledPlaces = 0;
};

std::map<Inheritance, GameMaker> &games()
{
    static std::map<Inheritance, GameMaker> all{
        {Inheritance::None,
         [](const Rule &rule, Inheritance, Resources resources) {
             return std::make_unique<ConwaysLife>(rule, resources);
         }},
        {Inheritance::Average, [](const Rule &rule, Inheritance, Resources resources) {
             return std::make_unique<RainbowLife>(rule, resources);
         }}};
    return all;
}

/// Only a cell object knows its colour, so this stages the birth.
Color stagedBirth(const QString &name, std::span<const Color> parents)
{
    std::vector<PlacedCell> cells;
    forEachBit(mooreNeighbors, [&](int place) {
        if (cells.size() < parents.size())
            cells.push_back({offsetOfBit(place), makeCell(parents[cells.size()])});
    });
    const auto game = makeCellGame(*Rule::parse("B12345678/S:P3,3"), *inheritanceNamed(name), {1});
    const bool isBorn = !cells.empty() && game->load(Pattern::fromCells(cells)) && game->advance(1);
    return isBorn ? colorOf(game->snapshot().at({})) : white;
}

} // namespace

Inheritance registerGame(const QString &name, const QString &description, const GameMaker &makeGame)
{
    const Inheritance added =
        addInheritance({name, (name.left(1).toUpper() + name.mid(1)).toUtf8(), description.toUtf8(),
                        InheritanceKind::Needs::CellObjects, nullptr,
                        [name](std::span<const Color> parents) { return stagedBirth(name, parents); }});
    games()[added] = makeGame;
    return added;
}

std::unique_ptr<Automaton> makeCellGame(const Rule &rule, Inheritance inheritance, Resources resources)
{
    if (const auto own = games().find(inheritance); own != games().end())
        return own->second(rule, inheritance, resources);
    return std::make_unique<RainbowLifeOf<DescribedCell>>(rule, resources, inheritance);
}

} // namespace rainbow::internal
