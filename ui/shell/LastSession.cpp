#include "ui/shell/LastSession.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace rainbow {
namespace {

constexpr int sessionVersion = 1;

QJsonObject toJson(const SessionTab &tab)
{
    QJsonObject json{{"path", tab.path}, {"current", tab.isCurrent}};
    if (tab.camera) {
        // As strings, since they can pass 2^53.
        const Point middle = tab.camera->cellAt(tab.camera->middle());
        json["x"] = QString::number(middle.x);
        json["y"] = QString::number(middle.y);
        json["zoom"] = tab.camera->zoom().level();
    }
    return json;
}

SessionTab tabFrom(const QJsonObject &json)
{
    SessionTab tab{json["path"].toString(), {}, json["current"].toBool()};
    if (json.contains("zoom")) {
        Camera &camera = tab.camera.emplace();
        camera.zoomAbout({}, Zoom::atLevel(json["zoom"].toInt()));
        camera.centerOn({clampCoord(json["x"].toString().toLongLong()),
                         clampCoord(json["y"].toString().toLongLong()), 1, 1});
    }
    return tab;
}

} // namespace

std::vector<SessionWindow> loadLastSession()
{
    const QJsonObject json =
        QJsonDocument::fromJson(QSettings().value("session").toString().toUtf8()).object();
    if (json["version"].toInt() != sessionVersion)
        return {};
    std::vector<SessionWindow> windows;
    for (const auto stored : json["windows"].toArray()) {
        SessionWindow window;
        for (const auto tab : stored.toArray())
            window.push_back(tabFrom(tab.toObject()));
        std::erase_if(window, [](const SessionTab &tab) { return !QFileInfo(tab.path).isFile(); });
        if (!window.empty())
            windows.push_back(window);
    }
    return windows;
}

void saveLastSession(const std::vector<SessionWindow> &windows)
{
    QJsonArray stored;
    for (const SessionWindow &window : windows) {
        QJsonArray tabs;
        for (const SessionTab &tab : window)
            tabs << toJson(tab);
        stored << tabs;
    }
    const QJsonObject json{{"version", sessionVersion}, {"windows", stored}};
    QSettings().setValue("session", QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

} // namespace rainbow
