#include "core/formats/Plaintext.h"

#include "core/formats/RunDecoder.h"
#include "core/model/ValueText.h"

#include <QMap>
#include <QRegularExpression>

namespace rainbow {

namespace {

constexpr std::string_view liveSymbols = "Oo*xX#";

/// The row with a dot for each blank, and none after its last symbol.
std::string dotted(std::string_view row)
{
    std::string symbols;
    std::size_t end = 0;
    while (!row.empty()) {
        const std::size_t blank = blankLength(row);
        symbols += blank ? '.' : row[0];
        end = blank ? end : symbols.size();
        row.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    symbols.resize(end);
    return symbols;
}

std::size_t firstUnknownIn(std::string_view symbols)
{
    return symbols.find_first_not_of('.' + std::string(liveSymbols));
}

/// A dblife file starts with moves such as 3k5h@! that say where its picture lies.
std::optional<Point> cursorMovesIn(std::string_view line)
{
    static const QRegularExpression form(R"(^(\d{0,9}[hjkl]){0,16}@!?$)");
    static const QRegularExpression move(R"((\d*)([hjkl]))");
    if (!(line.ends_with("@!") || line.ends_with('@')) || !form.match(stringOf(line)).hasMatch())
        return {};
    const QMap<QString, Point> directions{{"h", {-1, 0}}, {"j", {0, 1}}, {"k", {0, -1}}, {"l", {1, 0}}};
    Point cursor;
    for (const QRegularExpressionMatch &each : move.globalMatch(stringOf(line))) {
        const Coord count = each.capturedLength(1) ? each.captured(1).toInt() : 1;
        const Point direction = directions[each.captured(2)];
        cursor = cursor + Point{count * direction.x, count * direction.y};
    }
    return cursor;
}

/// In dblife a number repeats the symbol after it, as in 12.3O.
bool hasRunCounts(std::string_view text)
{
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.trimmed();
        if (line.find_first_of("123456789") != std::string_view::npos &&
            line.find_first_not_of("0123456789.Oo*") == std::string_view::npos &&
            line.find_last_of(".Oo*") == line.size() - 1)
            return true;
    }
    return false;
}

/// The current line, spelled as a row of RLE.
auto runsOfRow(const Lines &lines)
{
    std::string row(lines.trimmed());
    for (std::size_t at = 0; at < row.size(); ++at) {
        const bool isCount = row[at] >= '0' && row[at] <= '9' && at + 1 < row.size();
        if (liveSymbols.find(row[at]) != std::string_view::npos)
            row[at] = 'o';
        else if (row[at] != '.' && !isCount)
            lines.fail(Tr::tr("unknown symbol “%1”").arg(excerpt(stringOf(row.substr(at)).left(1))));
    }
    return row + '$';
}

} // namespace

bool isPictureRow(std::string_view row)
{
    return firstUnknownIn(dotted(row)) == std::string_view::npos;
}

Coord indentOfPicture(std::string_view text, char commentMark)
{
    std::optional<Coord> least;
    for (Lines lines(text); least != 0 && lines.next();) {
        if (lines.trimmed().empty() || lines.trimmed()[0] == commentMark)
            continue;
        Coord indent = 0;
        for (std::string_view row = lines.text(); blankLength(row); row.remove_prefix(blankLength(row)))
            ++indent;
        least = std::min(indent, least.value_or(indent));
    }
    return least.value_or(0);
}

bool looksLikePlaintext(std::string_view text)
{
    // Under a "!" comment, a bad row is a mistake in a plaintext file, to be reported with its line.
    bool hasRows = false;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.trimmed();
        if ((line.starts_with('!') || cursorMovesIn(line)) && !hasRows)
            return true;
        if (!line.starts_with('!') && !isPictureRow(line))
            return false;
        hasRows = hasRows || !line.empty();
    }
    return hasRows;
}

void readPictureRow(const Lines &lines, Point start, PatternBuilder &builder)
{
    const std::string row = dotted(lines.text());
    if (const std::size_t unknown = firstUnknownIn(row); unknown != std::string::npos)
        lines.fail(Tr::tr("unknown symbol “%1”").arg(excerpt(stringOf(row.substr(unknown)).left(1))));
    std::size_t x = row.find_first_not_of('.');
    while (x != std::string_view::npos) {
        const std::size_t end = std::min(row.find('.', x), row.size());
        builder.setRun(start + Point{static_cast<Coord>(x), 0}, static_cast<Coord>(end - x));
        x = row.find_first_not_of('.', end);
    }
}

void readPlaintext(Reading &reading)
{
    PatternBuilder builder;
    Lines &lines = reading.lines;
    const Coord indent = indentOfPicture(reading.text(), '!');
    const bool isCounted = hasRunCounts(reading.text());
    std::optional<RunDecoder> runs;
    std::optional<Point> corner;
    for (Coord y = 0; lines.next();) {
        const std::string_view line = lines.trimmed();
        if (line.starts_with('!')) {
            reading.addLabelledNote(lines.text().substr(lines.text().find('!') + 1));
        } else if (y == 0 && cursorMovesIn(line)) {
            corner = cursorMovesIn(line);
        } else if (y > 0 || !line.empty()) {
            if (isCounted && !runs)
                runs.emplace(reading, corner.value_or(Point{}), RunDecoder::Dialect::Rle);
            if (runs)
                runs->decode(runsOfRow(lines));
            else
                readPictureRow(lines, corner.value_or(Point{}) + Point{-indent, y}, builder);
            ++y;
        }
    }
    const Pattern cells = runs ? runs->finish() : builder.finish();
    if (corner)
        reading.placeExactly(cells);
    else
        reading.placeFreely(cells);
}

void writePlaintext(const PatternFile &file, TextOutput &output)
{
    writeLabelledNotes(file.notes, "!", output);
    const Rect box = file.world.cells.bounds();
    Point next = box.topLeft();
    file.world.cells.forEachRun([&](Point start, int length, Cell cell) {
        if (start.y > next.y) {
            output.repeat('\n', start.y - next.y);
            next.x = box.x;
        }
        output.repeat('.', start.x - next.x);
        output.repeat(file.world.rule.law().isLive(cell) ? 'O' : '.', length);
        next = start + Point{length, 0};
        output.countCells(length);
    });
    output << (box.isEmpty() ? ".\n" : "\n");
}

} // namespace rainbow
