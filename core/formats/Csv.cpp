#include "core/formats/Csv.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"

#include <QColor>
#include <QRegularExpression>

namespace rainbow {
namespace {

using Fields = std::vector<std::string_view>;

/// Splits one row, without the quotes. False if a quoted field goes on past its end.
bool splitFields(std::string_view row, char separator, Fields &fields)
{
    constexpr std::size_t mostFields = 16384;
    fields.clear();
    bool isQuoted = false;
    for (std::size_t start = 0, at = 0; at <= row.size() && fields.size() < mostFields; ++at) {
        if (at < row.size() && row[at] == '"' &&
            (isQuoted || trimmed(row.substr(start, at - start)).empty() || row[at - 1] == '"'))
            isQuoted = !isQuoted;
        if (at < row.size() && (isQuoted || row[at] != separator))
            continue;
        std::string_view field = trimmed(row.substr(start, at - start));
        if (field.starts_with("=\"")) // How a spreadsheet is told to keep text as it is.
            field.remove_prefix(1);
        if (field.size() >= 2 && field.front() == field.back() &&
            (field.front() == '"' || field.front() == '\''))
            field = trimmed(field.substr(1, field.size() - 2));
        if (separator != ' ' || !field.empty())
            fields.push_back(field);
        start = at + 1;
    }
    return !isQuoted;
}

struct CsvColumns {
    char separator = ',';
    std::optional<std::size_t> x;
    std::optional<std::size_t> y;
    std::optional<std::size_t> color;
    std::optional<std::size_t> state;
    std::size_t count = 0;
    std::string_view repeated;
    std::size_t known = 0; ///< How many of the columns are read.
};

std::optional<CsvColumns> headerIn(std::string_view line)
{
    constexpr std::size_t longestHeader = 1 << 16;
    if (line.size() > longestHeader || trimmed(line).starts_with('!'))
        return {};
    Fields fields;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        splitFields(line, separator, fields);
        CsvColumns columns;
        columns.separator = separator;
        columns.count = fields.size();

        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto claim = [&](std::string_view name, std::optional<std::size_t> &column) {
                if (fields[i].size() != name.size() || !startsWithWord(fields[i], name))
                    return;
                if (column)
                    columns.repeated = name;
                column = i;
                ++columns.known;
            };
            claim("x", columns.x);
            claim("y", columns.y);
            claim("color", columns.color);
            claim("colour", columns.color);
            claim("state", columns.state);
        }
        // A title may well mention x and y, and a comment may too.
        const bool mayBeProse = separator == ' ' || (trimmed(line).starts_with('#') && fields[0] != "#");
        if (columns.x && columns.y && (!mayBeProse || columns.known == fields.size()))
            return columns;
    }
    return {};
}

std::optional<CsvColumns> findHeader(Lines &lines)
{
    constexpr qint64 mostTitleLines = 1000;
    while (lines.next() && lines.number() < mostTitleLines) {
        if (auto columns = headerIn(lines.text()))
            return columns;
    }
    return {};
}

/// Reads 1.20e+01, as numerical programs write it, but not 1.2E+15, whose other digits were rounded away.
std::optional<Coord> exactScientific(std::string_view field, const Lines &lines)
{
    static const QRegularExpression form(R"(^([+-]?\d)(?:[.,](\d+))?[eE]\+?(\d\d?)$)");
    const auto match = form.match(stringOf(field));
    const QString fraction = match.captured(2);
    const int exponent = match.captured(3).toInt();
    if (!match.hasMatch() || fraction.size() < exponent || !fraction.mid(exponent).remove('0').isEmpty())
        return {};
    return parseCoord((match.captured(1) + fraction.left(exponent)).toStdString(), lines.number());
}

Coord wholeNumberIn(std::string_view field, const char *column, const Lines &lines)
{
    // A spreadsheet may show 3 as 3.0 or 3,00. But 3.000 could be three thousand.
    std::string_view digits = field.substr(field.starts_with('\'') ? 1 : 0);
    const std::size_t point = digits.find_first_of(".,");
    if (point != std::string_view::npos && digits.size() - point != 4 &&
        digits.find_first_not_of('0', point + 1) == std::string_view::npos)
        digits = digits.substr(0, point);
    std::optional<Coord> number = parseCoord(digits, lines.number());
    if (!number)
        number = exactScientific(field, lines);
    if (!number)
        lines.fail(Tr::tr("“%1” in column %2 is not a whole number written in plain digits")
                       .arg(excerpt(stringOf(field)), column));
    return *number;
}

Color colorIn(std::string_view field, const Lines &lines)
{
    if (field.empty())
        return white;
    const QString text = stringOf(field.substr(field.starts_with('\'') ? 1 : 0));
    // Without its #, a spreadsheet takes 000255 for a number and saves it as 255.
    if (const auto color = text.size() == 3 ? std::nullopt : parseColor(text))
        return *color;
    if (text.startsWith('#') || !QColor::isValidColorName(text))
        lines.fail(Tr::tr("“%1” is not a colour; write one such as #aa55aa").arg(excerpt(text)));
    return QColor::fromString(text).rgb() & white;
}

} // namespace

bool looksLikeCsv(std::string_view text)
{
    Lines lines(text);
    return findHeader(lines).has_value();
}

void readCsv(Reading &reading)
{
    Lines &lines = reading.lines;
    const CsvColumns columns = findHeader(lines).value();
    if (!columns.repeated.empty())
        lines.fail(Tr::tr("there are two columns named %1").arg(stringOf(columns.repeated)));
    const std::string_view header = lines.trimmed();
    const std::string_view title = reading.text().substr(0, lines.text().data() - reading.text().data());
    bool hasOtherText =
        title.find_first_not_of(" \t\n,;") != std::string_view::npos || columns.count > columns.known;
    PatternBuilder builder;
    Fields fields;
    while (lines.next()) {
        // A quoted field, in a column of notes, may hold line breaks.
        for (std::string_view row = lines.text(); !splitFields(row, columns.separator, fields);) {
            constexpr std::size_t longestRow = 1 << 15;
            if (row.size() > longestRow || !lines.next())
                lines.fail(Tr::tr("a quotation mark is never closed"));
            row = {row.data(), lines.text().data() + lines.text().size()};
        }
        const auto isBlank = [](std::string_view field) { return field.empty(); };
        const bool isComment = lines.trimmed().starts_with("# ");
        hasOtherText = hasOtherText || isComment;
        if (std::ranges::all_of(fields, isBlank) || lines.trimmed() == header || isComment)
            continue;
        if (!std::all_of(fields.begin() + std::min(columns.count, fields.size()), fields.end(), isBlank))
            lines.fail(Tr::tr("this row has more fields than the header"));
        const auto field = [&](std::optional<std::size_t> column) {
            return column && *column < fields.size() ? fields[*column] : std::string_view();
        };
        const Point position{wholeNumberIn(field(columns.x), "x", lines),
                             wholeNumberIn(field(columns.y), "y", lines)};
        const Coord state =
            field(columns.state).empty() ? 1 : wholeNumberIn(field(columns.state), "state", lines);
        const bool lacksState = state >= reading.rule().states() && !reading.isRuleReplaced();
        if (lacksState && state < reading.forCellLists.states()) {
            reading.file.world.rule = reading.forCellLists;
            reading.file.warnings << Tr::tr("a cell list holds no rule, so it was opened under %1")
                                         .arg(excerpt(reading.rule().toString()));
        } else if (lacksState) {
            lines.fail(Tr::tr("state %1 needs a rule with more states, and a cell list holds no rule; give "
                              "one with --rule")
                           .arg(state));
        }
        if (reading.cellOfState(state))
            builder.set(position, makeCell(colorIn(field(columns.color), lines), state));
    }
    if (hasOtherText)
        reading.noteDropped(Tr::tr("its title, comments or other columns"));
    reading.placeExactly(builder.finish());
}

void writeCsv(const PatternFile &file, TextOutput &output)
{
    const bool hasStates = file.world.rule.states() > 2;
    output << (hasStates ? "x,y,color,state\n" : "x,y,color\n");
    file.world.cells.forEachRun([&](Point start, int length, Cell cell) {
        const QByteArray color = QByteArray::number(makeCell(colorOf(cell)), 16);
        for (int i = 0; i < length; ++i) {
            output << start.x + i << "," << start.y << ",#" << viewOf(color).substr(1);
            if (hasStates)
                output << "," << Coord{stateOf(cell)};
            output << "\n";
        }
        output.countCells(length);
    });
}

} // namespace rainbow
