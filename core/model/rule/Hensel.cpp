#include "core/model/rule/Hensel.h"

#include "core/base/Bits.h"

#include <array>

namespace rainbow {
namespace {

enum Compass : Neighborhood { NW = 1, N = 2, NE = 4, W = 8, E = 32, SW = 64, S = 128, SE = 256 };

constexpr std::array<std::string_view, 5> lettersByCount{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

// clang-format off
constexpr std::array<std::array<Neighborhood, 13>, 5> examplesByCount{{
    {},
    {NE, N},
    {N|NE, NE|SE, N|E, N|S, N|SE, NE|SW},
    {N|NE|E, NE|SE|SW, N|E|S, NE|E|SE, N|E|SE, N|E|SW, N|NE|SE, N|NE|SW, N|NE|S, N|SE|SW},
    {N|NE|E|SE, NE|SE|SW|NW, N|E|S|W, N|NE|SE|S, N|E|S|SW, N|E|SE|SW, NE|E|SE|SW,
     N|NE|E|SW, N|NE|E|S, N|SE|S|SW, NE|E|S|SW, N|NE|SE|SW, N|NE|S|SW},
}};
// clang-format on

/// For m, o and p, of two neighbours and of three.
constexpr std::array<std::array<Neighborhood, 3>, 2> hexagonalExamples{
    {{N | SE, N | E, N | S}, {N | E | S, N | E | SE, N | SE | W}}};

char hexagonalLetter(Neighborhood cells)
{
    const int count = countBits(cells);
    if (count < 2 || count > 4)
        return 0;
    const Neighborhood few = count == 4 ? cells ^ hexagonalNeighbors : cells;
    constexpr std::array<Neighborhood, 6> ring{N, E, SE, S, W, NW};
    const auto pairsApart = [&](int distance) {
        int pairs = 0;
        for (int i = 0; i < 6; ++i)
            pairs += (few & ring.at(i)) && (few & ring.at((i + distance) % 6)) ? 1 : 0;
        return pairs;
    };
    if (count == 3)
        return "pmo"[pairsApart(1)];
    if (pairsApart(1))
        return 'o';
    return pairsApart(2) ? 'm' : 'p';
}

} // namespace

std::string_view henselLetters(int count, Neighborhood neighbors)
{
    if (neighbors != mooreNeighbors)
        return neighbors == hexagonalNeighbors && count >= 2 && count <= 4 ? "mop" : "";
    return lettersByCount.at(std::min(count, 8 - count));
}

Neighborhood henselExample(int count, char letter, Neighborhood neighbors)
{
    if (neighbors == hexagonalNeighbors) {
        const Neighborhood few =
            hexagonalExamples.at(count % 2).at(henselLetters(count, neighbors).find(letter));
        return count == 4 ? few ^ neighbors : few;
    }
    const Neighborhood few =
        examplesByCount.at(std::min(count, 8 - count)).at(letter ? henselLetters(count).find(letter) : 0);
    return count <= 4 ? few : few ^ mooreNeighbors;
}

char henselLetter(Neighborhood cells, Neighborhood neighbors)
{
    if (neighbors == hexagonalNeighbors)
        return hexagonalLetter(cells & neighbors);
    static const auto letters = [] {
        std::array<char, neighborhoodCount> table{};
        for (int count = 1; count < 8; ++count) {
            for (const char letter : henselLetters(count)) {
                for (int how = 0; how < 8; ++how)
                    table.at(reflected(henselExample(count, letter), how)) = letter;
            }
        }
        return table;
    }();
    return letters.at(cells & mooreNeighbors);
}

} // namespace rainbow
