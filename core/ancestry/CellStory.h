#pragma once

#include "core/ancestry/Past.h"

namespace rainbow {

/// Why a cell has its colour; or, if it is dead, what it is about to become.
struct CellStory {
    enum class Kind {
        Dead, ///< Its `parents` are its live neighbours.
        AboutToBeBorn,
        Born,
        Edited,  ///< It was drawn, moved or painted.
        Founder, ///< It was there when the timeline began.
        TooOld,
    };
    static constexpr Generation longestLookBack = 1'000'000;

    Kind kind = Kind::Dead;
    Point position;
    Color color = black;
    Generation generation = 0;         ///< Of the birth, the edit or the start; or how far back it looked.
    std::vector<PlacedCell> parents{}; ///< In reading order, as they were the generation before the birth.
    Inheritance inheritance = Inheritance::Average; ///< At the birth.
};

CellStory storyOf(const Past &past, Point position, Task *task = nullptr) noexcept(false);

/// What the next step does within an area.
struct Forecast {
    std::vector<PlacedCell> births;
    std::vector<Point> deaths;
};

Forecast forecastOf(const Past &past, const Rect &area, Task *task = nullptr) noexcept(false);

} // namespace rainbow
