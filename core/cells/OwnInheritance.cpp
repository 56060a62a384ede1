#include "core/cells/OwnInheritance.h"

#include "core/cells/InheritanceCells.h"

#include <map>

namespace rainbow::internal {
namespace {

/// Asks its game's inheritance, and so serves for every built-in one.
class DescribedCell : public MajorityLifeCell
{
public:
    explicit DescribedCell(const Automaton &game) : MajorityLifeCell(game), m_inheritance(game.inheritance())
    {
    }

protected:
    Color NewbornColor() const override { return Vote(m_inheritance); }

private:
    Inheritance m_inheritance;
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
    return std::make_unique<RainbowLifeUnder<DescribedCell>>(rule, inheritance, resources);
}

} // namespace rainbow::internal
