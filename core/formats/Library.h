#pragma once

#include "core/formats/PatternFile.h"
#include "core/model/Soup.h"

#include <QJsonObject>

// The patterns and presets that come with the program. Names and descriptions are untranslated.

namespace rainbow {

struct LibraryEntry {
    QString name;
    QString category;
    QString description;
    QString discoverer;
    int year = 0;
    QString rule;
    QString apgcode;   ///< Canonical, where the cells are given that way.
    QString rle;       ///< Otherwise.
    QJsonObject facts; ///< What the description claims, which the tests prove.

    /// Without colours, and centred.
    PatternFile open() const noexcept(false);
};

const std::vector<LibraryEntry> &libraryEntries();
/// Null if the library has no such object in that rule.
const LibraryEntry *libraryEntryFor(const QString &apgcode, const Rule &rule);

/// A way to start that shows something off.
struct Preset {
    QString name;
    QString rule;
    Inheritance inheritance = Inheritance::Average;
    Palette palette;
    Painting painting = Painting::Scatter;
    int afterImages = 0;
    int cellPixels = 5;
    QString rle; ///< If there is none, it is a soup that fills the view.
    double density = 0;
    bool wraps = false; ///< On a torus the size of the view.

    /// `view` is in cells.
    PatternFile open(Point view, std::uint64_t seed) const noexcept(false);
};

/// The first is the first screen.
const std::vector<Preset> &presets();

} // namespace rainbow
