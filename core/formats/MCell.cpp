#include "core/formats/MCell.h"

#include "core/formats/RunDecoder.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <QMap>

namespace rainbow {
namespace {

/// The body needs the rule, and the settings may stand anywhere, so they are read in a pass of their own.
void readMCellSettings(Reading &reading)
{
    QMap<QString, QString> settings;
    QMap<QString, qint64> lineOf;
    for (Lines lines(reading.text()); lines.next();) {
        const std::string_view line = lines.trimmed();
        const std::string_view tag = line.empty() ? "" : wordsOf(line, 1)[0];
        if (tag == "#D" || tag == "#N") {
            reading.addLabelledNote(trimmed(line.substr(2)));
        } else if (tag == "#GAME" || tag == "#RULE" || tag == "#GOLLY" || tag == "#BOARD" || tag == "#WRAP") {
            settings[stringOf(tag)] += stringOf(trimmed(line.substr(tag.size())));
            lineOf[stringOf(tag)] = lines.number();
        } else if (!tag.empty() && tag != "#L" && !startsWithWord(tag, "#MCell")) {
            reading.noteDropped(Tr::tr("settings for another program"));
        }
    }
    const QString ruleTag = settings.contains("#GOLLY") ? "#GOLLY" : "#RULE";
    const QString game = settings.value("#GAME", "Life");
    if (ruleTag == "#RULE" && !reading.isRuleReplaced() &&
        !QStringList{"life", "generations", "larger than life"}.contains(game.toLower()))
        throw Failure(Tr::tr("“%1” is a family of rules that Rainbow Life does not run").arg(excerpt(game)),
                      lineOf["#GAME"]);
    QString rule = settings.value(ruleTag, "23/3");
    if (settings.contains("#BOARD") && !rule.contains(':'))
        rule += (settings["#WRAP"] == "1" ? ":T" : ":P") + settings["#BOARD"].toLower().replace('x', ',');
    reading.setRule(rule, lineOf.value(ruleTag, lineOf["#BOARD"]));
}

} // namespace

void readMCell(Reading &reading)
{
    readMCellSettings(reading);
    RunDecoder decoder(reading, {}, RunDecoder::Dialect::MCell);
    for (Lines &lines = reading.lines; lines.next();) {
        const std::string_view line = lines.trimmed();
        if (line.starts_with("#L") && (line.size() == 2 || blankLength(line.substr(2))))
            decoder.decode(line.substr(2));
        else if (!line.empty() && !line.starts_with('#'))
            lines.fail(Tr::tr("a line of an MCell file must start with #"));
    }
    const Pattern cells = decoder.finish();
    const Grid &grid = reading.rule().grid();
    const Rect box = cells.bounds();
    const Point corner =
        grid.rect().topLeft() + Point{(grid.width + 1 - box.width) / 2, (grid.height + 1 - box.height) / 2};
    if (grid.isFinite() && !reading.isRuleReplaced() && box.width <= grid.width && box.height <= grid.height)
        reading.placeExactly(movedTo(cells, corner));
    else
        reading.placeFreely(cells);
}

} // namespace rainbow
