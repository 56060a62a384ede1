#include "core/formats/MCell.h"

#include "core/formats/RunDecoder.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <QMap>

namespace rainbow {
namespace {

struct MCellSettings {
    QMap<QString, QString> values;
    QMap<QString, qint64> lineOf;

    QString game() const { return values.value("#GAME", "Life").toLower(); }
    QString ruleTag() const { return values.contains("#GOLLY") ? "#GOLLY" : "#RULE"; }
    qint64 ruleLine() const { return lineOf.value(ruleTag(), lineOf["#BOARD"]); }
    /// Golly reads these too, and so they are read as it reads them.
    bool isKnownToGolly() const
    {
        return values.contains("#GOLLY") ||
               QStringList{"life", "generations", "larger than life"}.contains(game());
    }
};

/// The body needs the rule, and the settings may stand anywhere, so they are read in a pass of their own.
MCellSettings readMCellSettings(Reading &reading)
{
    MCellSettings settings;
    for (Lines lines(reading.text()); lines.next();) {
        const std::string_view line = lines.trimmed();
        const std::string_view tag = line.empty() ? "" : wordsOf(line, 1)[0];
        if (tag == "#D" || tag == "#N") {
            reading.addLabelledNote(trimmed(line.substr(2)));
        } else if (tag == "#GAME" || tag == "#RULE" || tag == "#GOLLY" || tag == "#BOARD" || tag == "#WRAP") {
            settings.values[stringOf(tag)] += stringOf(trimmed(line.substr(tag.size())));
            settings.lineOf[stringOf(tag)] = lines.number();
        } else if (!tag.empty() && tag != "#L" && !startsWithWord(tag, "#MCell")) {
            reading.noteDropped(Tr::tr("settings for another program"));
            const QString noise =
                Tr::tr("MCell would add noise or cells to it as it runs, which is not done here");
            if (tag == "#DIV" && line.find("act=1") != std::string_view::npos &&
                !reading.file.warnings.contains(noise))
                reading.file.warnings << noise;
        }
    }
    return settings;
}

Pattern readMCellBody(Reading &reading)
{
    RunDecoder decoder(reading, {}, RunDecoder::Dialect::MCell);
    for (Lines &lines = reading.lines; lines.next();) {
        const std::string_view line = lines.trimmed();
        if (line.starts_with("#L") && (line.size() == 2 || blankLength(line.substr(2))))
            decoder.decode(line.substr(2));
        else if (!line.empty() && !line.starts_with('#'))
            lines.fail(Tr::tr("a line of an MCell file must start with #"));
    }
    return decoder.finish();
}

/// Our spelling, for the games whose own is a mere number or list.
QString lawOfGame(const MCellSettings &settings, int statesInFile)
{
    static const QMap<QString, QString> prefixes{{"weighted life", ""},
                                                 {"weighted generations", ""},
                                                 {"cyclic ca", ""},
                                                 {"general binary", ""},
                                                 {"margolus", ""},
                                                 {"1-d binary", ""},
                                                 {"vote for life", "Vote,"},
                                                 {"rules table", "RulesTable,"},
                                                 {"neumann binary", "Neumann,"},
                                                 {"1-d totalistic", "1D,"}};
    if (!prefixes.contains(settings.game()))
        throw Failure(Tr::tr("“%1” is a family of rules that Rainbow Life does not run")
                          .arg(excerpt(settings.values["#GAME"])),
                      settings.lineOf["#GAME"]);
    const QString walls =
        settings.game() == "margolus" ? '/' + QString::number(std::max(statesInFile, 2)) : QString();
    return prefixes[settings.game()] + settings.values["#RULE"] + walls;
}

QString boardOfGame(Reading &reading, const MCellSettings &settings, Point size)
{
    constexpr Coord margin = 80;
    const QStringList stated = settings.values["#BOARD"].toLower().split('x');
    Point board = stated.size() == 2 ? Point{stated[0].toInt(), stated[1].toInt()}
                                     : size + Point{2 * margin, 2 * margin};
    board = {std::max(board.x, size.x), std::max(board.y, size.y)};
    const bool hasBlocks = settings.game() == "margolus";
    if (hasBlocks && (board.x % 2 || board.y % 2)) {
        board = board + Point{board.x % 2, board.y % 2};
        if (stated.size() == 2)
            reading.file.warnings << Tr::tr("its board was widened to %1×%2, so that blocks of 2×2 fit it")
                                         .arg(board.x)
                                         .arg(board.y);
    }
    return QString(":%1%2,%3")
        .arg(hasBlocks || settings.values["#WRAP"] != "0" ? 'T' : 'P')
        .arg(board.x)
        .arg(board.y);
}

/// With the blanks before its first cells.
Point sizeFromOrigin(const Pattern &cells)
{
    return cells.isEmpty() ? Point{} : Point{cells.bounds().right() + 1, cells.bounds().bottom() + 1};
}

/// MCell takes any state in any game, and the rule may depend on the cells, so they come first.
Pattern readOwnGame(Reading &reading, const MCellSettings &settings)
{
    reading.setRule("//256", 0);
    const Pattern cells = readMCellBody(reading);
    reading.setRule(lawOfGame(settings, cells.highestState() + 1) +
                        boardOfGame(reading, settings, sizeFromOrigin(cells)),
                    settings.ruleLine());
    if (reading.rule().states() == 2)
        return mapped(cells, [](Cell) { return plainCell; });
    if (cells.highestState() >= reading.rule().states()) {
        reading.file.warnings << Tr::tr("its cells in states that its rule lacks were left out");
        reading.noteDropped(Tr::tr("cells in states that its rule lacks"));
    }
    return withinStatesOf(reading.rule(), cells);
}

Pattern readGollysGame(Reading &reading, const MCellSettings &settings)
{
    QString rule = settings.values.value(settings.ruleTag(), "23/3");
    if (settings.values.contains("#BOARD") && !rule.contains(':'))
        rule += (settings.values["#WRAP"] == "1" ? ":T" : ":P") +
                settings.values["#BOARD"].toLower().replace('x', ',');
    reading.setRule(rule, settings.ruleLine());
    return readMCellBody(reading);
}

/// Golly centres the live cells alone, and rounds up.
Pattern centeredAsInGolly(const Pattern &cells, const Grid &grid)
{
    const Rect box = cells.bounds();
    const Point margin{(grid.width + 1 - box.width) / 2, (grid.height + 1 - box.height) / 2};
    return movedTo(cells, grid.rect().topLeft() + margin);
}

/// MCell counts the blanks before them too, and rounds down. The cuts between blocks depend on it.
Pattern centeredAsInMCell(const Pattern &cells, const Rule &rule)
{
    const Grid &grid = rule.grid();
    const Point size = sizeFromOrigin(cells);
    const bool startsAtTop = rule.law().rowWritten(grid, 0).has_value();
    const Point margin{(grid.width - size.x) / 2, startsAtTop ? 0 : (grid.height - size.y) / 2};
    return translated(cells, grid.rect().topLeft() + margin);
}

} // namespace

void readMCell(Reading &reading)
{
    const MCellSettings settings = readMCellSettings(reading);
    const bool isOwnGame = !settings.isKnownToGolly() && !reading.isRuleReplaced();
    if (isOwnGame) {
        const Pattern cells = readOwnGame(reading, settings);
        reading.placeExactly(centeredAsInMCell(cells, reading.rule()));
        return;
    }
    const Pattern cells = readGollysGame(reading, settings);
    const Grid &grid = reading.rule().grid();
    const Rect box = cells.bounds();
    if (grid.isFinite() && !reading.isRuleReplaced() && box.width <= grid.width && box.height <= grid.height)
        reading.placeExactly(centeredAsInGolly(cells, grid));
    else
        reading.placeFreely(cells);
}

} // namespace rainbow
