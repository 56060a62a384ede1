#pragma once

#include "core/formats/PatternFile.h"

#include <QJsonObject>

// The patterns that come with the program. Names and descriptions are untranslated.

namespace rainbow {

struct LibraryEntry {
    QString name;
    QString category;
    QString description;
    QString discoverer;
    int year = 0;
    QString rule;
    QString apgcode;          ///< Canonical, where the cells are given that way.
    QString rle;              ///< Otherwise.
    QJsonObject facts;        ///< What the description claims, which the tests prove.
    bool showsStates = false; ///< Its point is in the colours of its states, so it is not painted.

    /// Without colours, and centred.
    PatternFile open() const noexcept(false);
};

/// From the text of a pattern that is known to be good.
World centeredWorld(const QString &text, const QString &rule);

const std::vector<LibraryEntry> &libraryEntries();
/// Null if the library has no such object in that rule.
const LibraryEntry *libraryEntryFor(const QString &apgcode, const Rule &rule);

} // namespace rainbow
