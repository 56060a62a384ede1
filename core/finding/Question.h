#pragma once

#include "core/base/EnumSpelling.h"
#include "core/model/Soup.h"
#include "core/model/World.h"

namespace rainbow::finding {

enum class Kind { Parent, Still, Oscillator, Ship, Collision };

/// What is to be found. It is always looked for on an open plane, whatever grid the rule has.
struct Question {
    static constexpr int mostBack = 100;
    static constexpr int mostMargin = 100;
    static constexpr int mostPeriod = 1000;

    Kind kind = Kind::Parent;
    /// The rule, and the cells that a parent must become, a still life must keep or a collision must leave.
    /// A collision with no cells may leave anything.
    World world{};
    /// What an oscillator or a ship stays within for one period. For a parent or a still life, the area that
    /// is given, if that is more than the bounds of the cells.
    Rect box{};
    int margin = 3; ///< How far beyond that a parent or a still life may reach.
    int back = 1;
    bool allowsDebris = false; ///< A parent may leave anything outside the box.
    int period = 2;
    Point move{};
    Symmetry symmetry = Symmetry::None;
    Pattern pinnedLive{}; ///< In the first generation of an oscillator, a ship or a still life.
    Pattern pinnedDead{};
    int gliders = 3;
    Pattern struck{}; ///< A still life or an oscillator that the gliders hit.
    int seed = 1;
};

enum class Verdict {
    Found,
    None,    ///< This is proved.
    Unknown, ///< The search was stopped, or has looked wherever it can.
};

struct Answer {
    Verdict verdict = Verdict::Unknown;
    World world{};
    Generation generations = 0; ///< Until it has become what was asked for, or come back.
    Pattern product{};          ///< What a collision leaves,
    QStringList productCodes{}; ///< and the apgcode of each object in that.
    QString apgcode{};          ///< Of an oscillator or a ship, under a rule that has them.
};

} // namespace rainbow::finding

namespace rainbow {

template <>
inline constexpr std::array wordsFor<finding::Kind>{"parent", "still", "oscillator", "ship", "collision"};
template <>
inline constexpr std::array wordsFor<finding::Verdict>{"found", "none", "unknown"};

} // namespace rainbow
