#include "core/model/rule/Hensel.h"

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

} // namespace

std::string_view henselLetters(int count)
{
    return lettersByCount.at(std::min(count, 8 - count));
}

Neighborhood henselExample(int count, char letter)
{
    const Neighborhood few =
        examplesByCount.at(std::min(count, 8 - count)).at(letter ? henselLetters(count).find(letter) : 0);
    return count <= 4 ? few : few ^ mooreNeighbors;
}

char henselLetter(Neighborhood cells)
{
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
