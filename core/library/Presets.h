#pragma once

#include "core/formats/PatternFile.h"
#include "core/model/Soup.h"

namespace rainbow {

/// A way to start that shows something off. Its name and description are untranslated.
struct Preset {
    enum class Group { Art, Lessons, Rules };

    QString name;
    QString description;
    QString rule;
    Inheritance inheritance = Inheritance::Average;
    Appearance appearance;
    std::optional<Painting> painting; ///< None keeps the pattern's own colours.
    int cellPixels = 5;
    QString pattern; ///< If there is none, it is a soup:
    double density = 0;
    Symmetry symmetry = Symmetry::None;
    int soupSide = 0;   ///< Or 0 to fill the view.
    bool wraps = false; ///< On a torus the size of the view.
    Generation thumbnailGeneration = 0;
    Generation step = 1;
    bool sows = false; ///< Fresh patches fall as it runs.
    Group group = Group::Art;
    bool hangs = false;                  ///< From the top of a plane the size of the view.
    std::optional<Generation> arrival{}; ///< It runs slowly to this generation, and pauses.

    /// `view` is in cells.
    Point roomFor(Point view) const;
    std::optional<Soup> soup(Point view, std::uint64_t seed) const;
    PatternFile open(Point view, std::uint64_t seed) const;
};

template <>
inline constexpr std::array wordsFor<Preset::Group>{"art", "lessons", "rules"};

/// The first is the first screen.
const std::vector<Preset> &presets();

} // namespace rainbow
