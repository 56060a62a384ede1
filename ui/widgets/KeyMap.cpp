#include "ui/widgets/KeyMap.h"

#include "core/base/EnumSpelling.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace rainbow {

template <>
inline constexpr std::array wordsFor<KeyMap::Scheme>{"usual", "golly"};

namespace {

constexpr int keyMapVersion = 1;

/// Where Golly's differ from ours, and then new keys for the commands that have lost theirs.
const QMap<QString, Keys> &gollyKeys()
{
    static const QMap<QString, Keys> keys{{"big-step", keysFrom("Tab")},
                                          {"advance-selection", keysFrom("Ctrl+Space J")},
                                          {"slower", keysFrom("- _")},
                                          {"select-all", keysFrom("Ctrl+A A")},
                                          {"deselect", keysFrom("Esc K")},
                                          {"paste", keysFrom("Ctrl+V V")},
                                          {"undo", keysFrom("Ctrl+Z Z")},
                                          {"redo", keysFrom("Ctrl+Shift+Z Shift+Z")},
                                          {"zoom-in", keysFrom("] Ctrl+]")},
                                          {"zoom-out", keysFrom("[ Ctrl+[")},
                                          {"fit", keysFrom("F Ctrl+F")},
                                          {"fit-selection", keysFrom("Shift+F Ctrl+Shift+F")},
                                          {"follow", keysFrom("T Ctrl+T")},
                                          {"grid", keysFrom("L Ctrl+L")},
                                          {"comments-dock", keysFrom("I Ctrl+I")},
                                          {"to-history", keysFrom("Alt+H")},
                                          {"to-plain", keysFrom("Alt+J")},
                                          {"manual", keysFrom("F1 H ?")},

                                          {"shortcuts", keysFrom("Ctrl+F1")},
                                          {"put-down", keysFrom("P")},
                                          {"line", keysFrom("G")},
                                          {"hyperspeed", keysFrom("Shift+H")},
                                          {"edit-labels", keysFrom("Shift+A")},
                                          {"identify", keysFrom("Ctrl+Shift+I")},
                                          {"find", keysFrom("Ctrl+Shift+L")}};
    return keys;
}

Keys withoutClaimed(Keys keys, const QMap<QString, Keys> &claims)
{
    for (const Keys &claimed : claims)
        keys.removeIf([&claimed](const QKeySequence &key) { return claimed.contains(key); });
    return keys;
}

} // namespace

Keys keysFrom(const QString &text)
{
    Keys keys;
    for (const QString &key : text.split(' ', Qt::SkipEmptyParts))
        keys << QKeySequence(key);
    return keys;
}

bool isBareKey(QKeyCombination key)
{
    const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
    return !isFunctionKey &&
           !(key.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

KeyMap KeyMap::load()
{
    const QJsonObject json = QJsonDocument::fromJson(QSettings().value("keys").toString().toUtf8()).object();
    KeyMap map;
    if (json["version"].toInt() != keyMapVersion)
        return map;
    map.scheme = fromWord<Scheme>(json["scheme"].toString()).value_or(map.scheme);
    const QJsonObject commands = json["commands"].toObject();
    for (const QString &id : commands.keys()) {
        Keys &keys = map.chosen[id];
        for (const QString &key : commands[id].toVariant().toStringList())
            keys << QKeySequence(key);
    }
    return map;
}

void KeyMap::save() const
{
    QJsonObject commands;
    for (const auto &[id, keys] : chosen.asKeyValueRange()) {
        QJsonArray spelled;
        for (const QKeySequence &key : keys)
            spelled << key.toString();
        commands[id] = spelled;
    }
    const QJsonObject json{{"version", keyMapVersion}, {"scheme", wordOf(scheme)}, {"commands", commands}};
    QSettings().setValue("keys", QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

Keys KeyMap::keysOf(const QString &id, const Keys &usual) const
{
    if (chosen.contains(id))
        return chosen[id];
    const Keys ofScheme =
        scheme == Scheme::Golly ? gollyKeys().value(id, withoutClaimed(usual, gollyKeys())) : usual;
    return withoutClaimed(ofScheme, chosen);
}

} // namespace rainbow
