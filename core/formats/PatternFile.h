#pragma once

#include "core/model/Palette.h"
#include "core/model/World.h"

#include <QStringList>

namespace rainbow {

/// What people write about a pattern. All of it is plain text.
struct Notes {
    QString name;
    QString author;
    QStringList comments; ///< One line each.

    bool isEmpty() const { return *this == Notes{}; }
    friend bool operator==(const Notes &, const Notes &) = default;
};

/// How a world was shown when it was saved.
struct Appearance {
    std::optional<Palette> palette{};
    std::optional<int> afterImages{};
    std::optional<Color> background{};
    friend bool operator==(const Appearance &, const Appearance &) = default;
};

/// The contents of a pattern file.
struct PatternFile {
    World world;
    Notes notes{};
    Appearance appearance{};

    // What the reader found.
    QStringList warnings{};
    bool statesRule = false;
    QStringList
        dropped{}; ///< What the file holds and this does not, so that saving over it would destroy it.
};

} // namespace rainbow
