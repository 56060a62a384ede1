#pragma once

#include "core/base/Task.h"
#include "core/library/Library.h"

namespace rainbow {

/// One pattern of the library: bundled, a file, or from the Life Lexicon.
struct LibraryItem {
    QString title{};
    const LibraryEntry *entry = nullptr;
    QString path{};
    QString article{}; ///< The Lexicon's, as HTML.
    QString diagram{}; ///< One of the article's, if it has any.
    QString anchor{};  ///< By which other articles link to it.

    bool hasCells() const { return entry || !path.isEmpty() || !diagram.isEmpty(); }
    /// With colours that suit the background, if it has none of its own and is small enough to paint.
    PatternFile open(Color background, Task *task) const noexcept(false);
};

/// The library's folders and patterns, as a tree whose nodes go by their indices. The first is the root.
struct Catalog {
    struct Node {
        LibraryItem item{};
        bool isFolder = false;
        int parent = 0;
        int row = 0;
        std::vector<int> children{};
    };

    std::vector<Node> nodes{Node{{}, true}};

    static Catalog bundled();
    /// The patterns in a folder and all below it. A folder that holds none is added only if `isAlwaysShown`.
    void addFolder(const QString &path, const QString &title, bool isAlwaysShown, Task *task) noexcept(false);
    void addLexicon(const QString &folder, Task *task) noexcept(false);

private:
    int add(int parent, const LibraryItem &item, bool isFolder);
};

/// A folder's patterns, in the order that the library has them.
QStringList patternsInFolder(const QString &path);

} // namespace rainbow
