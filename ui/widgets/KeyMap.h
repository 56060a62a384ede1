#pragma once

#include <QKeySequence>
#include <QMap>

namespace rainbow {

using Keys = QList<QKeySequence>;

/// From such as "Ctrl+O", with a space between alternatives.
Keys keysFrom(const QString &text);
/// Without Ctrl or Alt, and no function key. It acts only on the canvas, so that it stays free for typing
/// elsewhere.
bool isBareKey(QKeyCombination key);

/// Which keys run which commands. The user's own choices come first, then the scheme's, and then a command's
/// usual keys; a key belongs to the first that claims it.
struct KeyMap {
    enum class Scheme { Usual, Golly };

    Scheme scheme = Scheme::Usual;
    QMap<QString, Keys> chosen; ///< By the command's id.

    /// Whatever is damaged, or from a later version, is passed over.
    static KeyMap load();
    void save() const;
    Keys keysOf(const QString &id, const Keys &usual) const;
};

} // namespace rainbow
