#pragma once

#include "core/base/EnumSpelling.h"
#include "core/model/EditHistory.h"
#include "core/model/Palette.h"

#include <QStringList>

namespace rainbow {

/// A place and a time to come back to.
struct Bookmark {
    QString name;
    Point place;
    int zoomLevel = 0;
    Generation generation = 0;

    friend bool operator==(const Bookmark &, const Bookmark &) = default;
};

/// What people write about a pattern. All of it is plain text.
struct Notes {
    static constexpr qsizetype mostComments = 1'000'000;

    QString name;
    QString author;
    QStringList comments; ///< One line each.
    std::vector<Bookmark> bookmarks{};

    bool isEmpty() const { return *this == Notes{}; }
    friend bool operator==(const Notes &, const Notes &) = default;
};

enum class CellShape { Square, Rounded, Dot, Smooth };
template <>
inline constexpr std::array wordsFor<CellShape>{"square", "rounded", "dot", "smooth"};

/// Which colours are shown, where a rule has colours for its states. Automatic is the states', unless the
/// cells have colours of their own.
enum class Coloring { Automatic, States, Inherited };
template <>
inline constexpr std::array wordsFor<Coloring>{"automatic", "states", "inherited"};

/// What is done to the cells' colours in the picture. The cells keep theirs.
enum class Finish { Natural, Vivid, Ink, Flat };
template <>
inline constexpr std::array wordsFor<Finish>{"natural", "vivid", "ink", "flat"};

/// How a world was shown when it was saved.
struct Appearance {
    static constexpr int mostGlow = 100;
    static constexpr int mostExposure = 100;
    static constexpr int usualExposure = 35;
    std::optional<Palette> palette{};
    std::optional<int> afterImages{};
    std::optional<Color> background{};
    std::optional<CellShape> cellShape{};
    std::optional<int> glow{};
    std::optional<Coloring> coloring{};
    std::optional<int> exposure{}; ///< How strongly a long exposure shows, in per cent.
    std::optional<Finish> finish{};
    /// With the parts of a look that `other` states.
    Appearance under(const Appearance &other) const
    {
        const auto either = [&](auto part) { return other.*part ? other.*part : this->*part; };
        return {palette,
                either(&Appearance::afterImages),
                either(&Appearance::background),
                either(&Appearance::cellShape),
                either(&Appearance::glow),
                either(&Appearance::coloring),
                either(&Appearance::exposure),
                either(&Appearance::finish)};
    }
    /// With a long exposure, at the usual strength unless it has one.
    Appearance exposed() const { return exposure > 0 ? *this : under({.exposure = usualExposure}); }

    friend bool operator==(const Appearance &, const Appearance &) = default;
};

/// The contents of a pattern file.
struct PatternFile {
    World world;
    Notes notes{};
    Appearance appearance{};
    /// How `world` came to be, if that is to be saved with it. Readers leave this to unpackTimeline().
    std::shared_ptr<const EditHistory> history{};

    // What the reader found.
    QByteArray storedTimeline{}; ///< It is never written back, since `world` may have changed by then.
    QStringList warnings{};
    bool statesRule = false;
    Rect
        frame{}; ///< Where the file lays its pattern out, if it says. A viewer script counts from its middle.
    Rect box{};  ///< Where that rectangle lies among the cells, with its empty margins.

    QStringList
        dropped{}; ///< What the file holds and this does not, so that saving over it would destroy it.
};

} // namespace rainbow
