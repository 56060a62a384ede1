#include "core/library/Lessons.h"

#include "core/base/DataFile.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/ValueText.h"

#include <QJsonObject>

namespace rainbow {
namespace {

/// Calls visit(cell, character) for each character but a dot.
void forEachSign(const QJsonArray &rows, const std::function<void(Point, QChar)> &visit)
{
    for (qsizetype y = 0; y < rows.size(); ++y) {
        const QString row = rows[y].toString();
        for (qsizetype x = 0; x < row.size(); ++x) {
            if (row[x] != '.')
                visit({x, y}, row[x]);
        }
    }
}

std::vector<World> lessonWorldsFrom(const QJsonArray &rows, const QJsonObject &lesson)
{
    const QJsonObject colors = lesson["colors"].toObject();
    std::vector<PlacedCell> cells;
    forEachSign(rows, [&](Point cell, QChar letter) {
        cells.push_back({cell, makeCell(parseColor(colors[QString(letter)].toString()).value())});
    });
    std::vector<World> worlds;
    for (const auto name : lesson["inherit"].toArray())
        worlds.push_back({Pattern::fromCells(cells), Rule(), inheritanceNamed(name.toString()).value()});
    return worlds;
}

/// A page that has no cells of its own goes on with the worlds, view and generation of the one `before`.
LessonPage lessonPageFrom(const QJsonObject &entry, const QJsonObject &lesson, const LessonPage &before)
{
    LessonPage page;
    page.isQuestion = entry.contains("ask");
    page.text = entry[page.isQuestion ? "ask" : "say"].toString();
    if (const QJsonArray rows = entry["cells"].toArray(); rows.isEmpty()) {
        page.worlds = before.worlds;
        page.generation = before.generation;
        page.view = before.view;
    } else {
        page.worlds = lessonWorldsFrom(rows, lesson);
        page.view = {0, 0, rows.first().toString().size(), rows.size()};
    }
    page.generation = entry["generation"].toInteger(page.generation);
    if (const QJsonArray view = entry["view"].toArray(); !view.isEmpty())
        page.view = {view[0].toInt(), view[1].toInt(), view[2].toInt(), view[3].toInt()};
    forEachSign(entry["marks"].toArray(), [&page](Point cell, QChar sign) {
        if (sign == '*')
            page.birth = cell;
        else
            page.marks.push_back({cell, sign == '#' ? QString() : QString(sign)});
    });
    return page;
}

Lesson lessonFrom(const QJsonObject &entry)
{
    std::vector<LessonPage> pages;
    for (const auto page : entry["pages"].toArray())
        pages.push_back(lessonPageFrom(page.toObject(), entry, pages.empty() ? LessonPage() : pages.back()));
    const LessonPage &pictured = pages.at(entry["thumbnail"].toInt());
    return {entry["name"].toString(), entry["description"].toString(), pages, pictured.worlds.front(),
            pictured.generation};
}

} // namespace

const std::vector<Lesson> &lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> loaded;
        for (const auto value : bundledArray("lessons.json"))
            loaded.push_back(lessonFrom(value.toObject()));
        return loaded;
    }();
    return all;
}

Appearance lessonAppearance()
{
    Appearance appearance;
    appearance.cellShape = CellShape::Rounded;
    return appearance;
}

} // namespace rainbow
