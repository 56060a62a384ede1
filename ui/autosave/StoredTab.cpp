#include "ui/autosave/StoredTab.h"

#include <QJsonArray>
#include <QJsonValue>

namespace rainbow {

template <>
inline constexpr std::array wordsFor<Origin::Saves>{"undecided", "start", "present"};

namespace {

// Whole numbers are strings, since they can pass 2^53.

Coord coordFrom(const QJsonValue &json)
{
    return clampCoord(json.toString().toLongLong());
}

Generation generationFrom(const QJsonValue &json)
{
    return std::max<Generation>(coordFrom(json), minGeneration);
}

QJsonArray jsonOf(const Rect &rect)
{
    return {QString::number(rect.x), QString::number(rect.y), QString::number(rect.width),
            QString::number(rect.height)};
}

Rect rectFrom(const QJsonValue &json)
{
    const Rect rect{coordFrom(json[0]), coordFrom(json[1]), json[2].toString().toLongLong(),
                    json[3].toString().toLongLong()};
    const bool isSound =
        !rect.isEmpty() && isCoord(Wide{rect.x} + rect.width - 1) && isCoord(Wide{rect.y} + rect.height - 1);
    return isSound ? rect : Rect{};
}

StoredFilePtr fileFrom(const QJsonValue &json)
{
    return json.toString().endsWith(".world") ? std::make_shared<StoredFile>(json.toString()) : nullptr;
}

QJsonObject jsonOf(const Origin &origin)
{
    return {{"path", origin.path},
            {"md5", QString::fromLatin1(origin.fingerprint.toHex())},
            {"dropped", QJsonArray::fromStringList(origin.dropped)},
            {"generation", QString::number(origin.generation)},
            {"saves", wordOf(origin.saves)}};
}

QJsonObject jsonOfView(const StoredTab &tab)
{
    QJsonObject json{{"grid", tab.view.showsGrid},         {"strongGrid", tab.view.isGridStrong},
                     {"icons", tab.view.showsIcons},       {"labels", tab.view.showsLabels},
                     {"rate", tab.speed.stepsPerSecond},   {"step", QString::number(tab.speed.step)},
                     {"selection", jsonOf(tab.selection)}, {"runs", tab.runs}};
    if (tab.sows)
        json["sows"] = true;
    if (!tab.split.panes.isEmpty()) {
        QJsonArray panes;
        std::ranges::copy(tab.split.panes, std::back_inserter(panes));
        json["split"] =
            QJsonObject{{"panes", panes}, {"linked", tab.split.isLinked}, {"compared", tab.split.isCompared}};
    }
    if (tab.camera) {
        const Point middle = tab.camera->cellAt(tab.camera->middle());
        json["x"] = QString::number(middle.x);
        json["y"] = QString::number(middle.y);
        json["zoom"] = tab.camera->zoom().level();
    }
    return json;
}

void readView(const QJsonObject &json, StoredTab &tab)
{
    tab.view.showsGrid = json["grid"].toBool();
    tab.view.isGridStrong = json["strongGrid"].toBool();
    tab.view.showsIcons = json["icons"].toBool(true);
    tab.view.showsLabels = json["labels"].toBool(true);
    tab.speed.stepsPerSecond = std::clamp(json["rate"].toDouble(tab.speed.stepsPerSecond), 0.0, 1000.0);
    tab.speed.step = std::max<Generation>(generationFrom(json["step"]), 1);
    tab.selection = rectFrom(json["selection"]);
    tab.runs = json["runs"].toBool();
    tab.camera = cameraFromJson(json);
    tab.sows = json["sows"].toBool();
    const QJsonObject split = json["split"].toObject();
    tab.split = {{}, split["linked"].toBool(), split["compared"].toBool()};
    for (const auto pane : split["panes"].toArray())
        tab.split.panes << pane.toInt();
}

QJsonObject jsonOf(const Piece &piece, const StoredFile &cells)
{
    return {{"cells", cells.name()},
            {"frame", jsonOf(piece.frame)},
            {"x", QString::number(piece.offset.x)},
            {"y", QString::number(piece.offset.y)},
            {"followsPointer", piece.followsPointer},
            {"liftedFrom", jsonOf(piece.origin)},
            {"mode", wordOf(piece.mode)}};
}

Piece pieceFrom(const QJsonValue &json)
{
    return {.frame = rectFrom(json["frame"]),
            .offset = {coordFrom(json["x"]), coordFrom(json["y"])},
            .followsPointer = json["followsPointer"].toBool(),
            .origin = rectFrom(json["liftedFrom"]),
            .mode = fromWord<PasteMode>(json["mode"].toString()).value_or(PasteMode::Or)};
}

} // namespace

std::optional<Camera> cameraFromJson(const QJsonObject &json)
{
    if (!json.contains("zoom"))
        return {};
    Camera camera;
    camera.zoomAbout({}, Zoom::atLevel(json["zoom"].toInt()));
    camera.centerOn({coordFrom(json["x"]), coordFrom(json["y"]), 1, 1});
    return camera;
}

Origin originFromJson(const QJsonObject &json)
{
    return {json["path"].toString(), QByteArray::fromHex(json["md5"].toString().toLatin1()),
            json["dropped"].toVariant().toStringList(), generationFrom(json["generation"]),
            fromWord<Origin::Saves>(json["saves"].toString()).value_or(Origin::Saves::Undecided)};
}

std::vector<StoredFilePtr> StoredTab::files() const
{
    std::vector<StoredFilePtr> all{notes, edits, present, pieceCells};
    std::erase(all, nullptr);
    return all;
}

QJsonObject StoredTab::toJson() const
{
    QJsonObject json{{"id", id},
                     {"notes", notes->name()},
                     {"edits", edits->name()},
                     {"file", jsonOf(origin)},
                     {"title", title},
                     {"changed", hasChanges},
                     {"browsing", isBrowsing},
                     {"start", QString::number(start)},
                     {"generation", QString::number(generation)},
                     {"current", isCurrent},
                     {"view", jsonOfView(*this)}};
    if (present)
        json["present"] = present->name();
    if (pieceCells)
        json["piece"] = jsonOf(piece, *pieceCells);
    QJsonObject inheritances;
    for (const QString &name : recipes.keys())
        inheritances[name] = QString::fromLatin1(recipes[name].toBase64());
    if (!inheritances.isEmpty())
        json["inheritances"] = inheritances;
    return json;
}

std::optional<StoredTab> StoredTab::fromJson(const QJsonObject &json)
{
    StoredTab tab{.id = json["id"].toString(),
                  .notes = fileFrom(json["notes"]),
                  .edits = fileFrom(json["edits"]),
                  .present = fileFrom(json["present"]),
                  .pieceCells = fileFrom(json["piece"]["cells"]),
                  .piece = pieceFrom(json["piece"]),
                  .origin = originFromJson(json["file"].toObject()),
                  .title = json["title"].toString(),
                  .hasChanges = json["changed"].toBool(true),
                  .isBrowsing = json["browsing"].toBool(),
                  .start = generationFrom(json["start"]),
                  .generation = generationFrom(json["generation"]),
                  .isCurrent = json["current"].toBool()};
    if (tab.id.isEmpty() || !tab.notes || !tab.edits)
        return {};
    readView(json["view"].toObject(), tab);
    const QJsonObject inheritances = json["inheritances"].toObject();
    for (const QString &name : inheritances.keys())
        tab.recipes[name] = QByteArray::fromBase64(inheritances[name].toString().toLatin1());
    return tab;
}

} // namespace rainbow
