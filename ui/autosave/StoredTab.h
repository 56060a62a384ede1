#pragma once

#include "ui/autosave/StoredFile.h"
#include "ui/document/View.h"

#include <QJsonObject>
#include <QMap>

namespace rainbow {

/// All that brings a tab back. What is large lies in files, parted by how often it changes.
struct StoredTab {
    QString id;
    StoredFilePtr notes;     ///< An empty world, with the notes, the appearance and the inheritance.
    StoredFilePtr edits;     ///< The world at the last edit that was followed, with its timeline.
    StoredFilePtr present{}; ///< If it has run on, or gone back, from there.
    StoredFilePtr pieceCells{};
    Piece piece{};                       ///< Without its cells.
    QMap<QString, QByteArray> recipes{}; ///< Of its Lua inheritances, by name.

    Origin origin{};
    QString title{};
    bool hasChanges = false;
    bool isBrowsing = false;
    Generation start = 0;
    Generation generation = 0;

    bool isCurrent = false;
    bool runs = false;
    std::optional<Camera> camera{};
    Look view{}; ///< Only the parts that `notes` lacks count.
    Speed speed{};
    Rect selection{};
    SplitPlace split{};
    bool sows = false;

    QString remark{}; ///< For when it is shown. It is not stored.

    std::vector<StoredFilePtr> files() const;
    QJsonObject toJson() const;
    /// Nothing if it is damaged.
    static std::optional<StoredTab> fromJson(const QJsonObject &json);
};

using StoredWindow = std::vector<StoredTab>;

struct StoredTabs {
    std::vector<StoredWindow> windows;
    std::vector<StoredTab> closed; ///< Oldest first.
};

/// From `x`, `y` and `zoom`, if they are there.
std::optional<Camera> cameraFromJson(const QJsonObject &json);
/// From `path`, `md5`, `dropped`, `generation` and `saves`.
Origin originFromJson(const QJsonObject &json);

} // namespace rainbow
