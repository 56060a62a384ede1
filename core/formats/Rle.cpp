#include "core/formats/Rle.h"

#include "core/base/Hash.h"
#include "core/formats/OwnLines.h"
#include "core/formats/RunDecoder.h"
#include "core/formats/StoredTimeline.h"
#include "core/formats/io/Pasted.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/GridNotation.h"

#include <QRegularExpression>

#include <charconv>

namespace rainbow {
namespace {

/// Depends on the cells and their states, and not on where the whole pattern lies.
std::uint64_t checksumOf(const Pattern &cells)
{
    const Point corner = cells.bounds().topLeft();
    std::uint64_t sum = 0;
    cells.forEachRun([&](Point start, int length, Cell cell) {
        const std::uint64_t row = mix(mix(stateOf(cell)) + (start.y - corner.y));
        for (int i = 0; i < length; ++i)
            sum += mix(row + (start.x - corner.x + i));
    });
    return sum;
}

class RleReader
{
public:
    explicit RleReader(Reading &reading) : m_reading(reading), m_lines(reading.lines), m_ownLines(reading) {}

    void read()
    {
        const bool hasBody = readPreamble();
        if (!m_ruleText.isEmpty())
            m_reading.setRule(m_ruleText, m_ruleLine);
        const Pattern cells = colored(readBody(hasBody));
        const Grid stated = statedGrid();
        m_reading.scriptOrigin = corner() - cornerOn(stated);
        const bool isPlacedByHeader =
            !m_reading.isRuleReplaced() && m_reading.rule().grid().rect().contains(cells.bounds());
        if (m_position || isPlacedByHeader)
            m_reading.placeExactly(cells);
        else
            m_reading.placeFreely(cells);
        PatternFile &file = m_reading.file;
        const Rect size{0, 0, clampCoord(m_statedSize.x), clampCoord(m_statedSize.y)};
        // On a bounded grid a viewer script counts from the grid's middle, wherever the cells are.
        file.frame = (stated.isUnbounded() ? size : Rect{0, 0, 1, 1}).translated(m_reading.scriptOrigin);
        if (m_statedSize.x > 0 && m_statedSize.y > 0 && isCoord(Wide{corner().x} + m_statedSize.x) &&
            isCoord(Wide{corner().y} + m_statedSize.y))
            file.box = {corner().x, corner().y, m_statedSize.x, m_statedSize.y};
    }

private:
    /// Stops on the body's first line; false if there is none.
    bool readPreamble()
    {
        for (bool awaitsHeader = hasRleHeader(m_reading.text()); m_lines.next();) {
            const std::string_view line = m_lines.trimmed();
            if (line.starts_with('#')) {
                readHashLine(line);
            } else if (awaitsHeader && isRleHeader(line)) {
                awaitsHeader = false;
                if (readHeader(stringOf(line).simplified()))
                    return true;
            } else if (!line.empty() && awaitsHeader) {
                m_reading.addSurroundingText(line);
            } else if (!line.empty()) {
                m_firstItems = stringOf(line);
                return true;
            }
        }
        return false;
    }

    void readHashLine(std::string_view line)
    {
        const auto words = wordsOf(line);
        if (words[0] == "#CXRLE") {
            for (const std::string_view word : words)
                readExtension(word);
            return;
        }
        const bool mayBePosition = (words[0] == "#P" || words[0] == "#R") && words.size() == 3;
        const auto x = mayBePosition ? parseCoord(words[1], m_lines.number()) : std::nullopt;
        const auto y = x ? parseCoord(words[2], m_lines.number()) : std::nullopt;
        if (y) {
            m_position = m_position.value_or(Point{*x, *y});
        } else if ((words[0] == "#r" || words[0] == "#R") && words.size() > 1 && m_ruleText.isEmpty()) {
            m_ruleText = stringOf(line.substr(2));
            m_ruleLine = m_lines.number();
        } else {
            m_ownLines.read(m_lines.text());
        }
    }

    void noteUnknownSetting() { m_reading.noteDropped(Tr::tr("settings for another program")); }

    void readExtension(std::string_view word)
    {
        if (startsWithWord(word, "Gen="))
            m_reading.setGeneration(word.substr(4));
        if (!startsWithWord(word, "Pos=")) {
            if (word != "#CXRLE" && !startsWithWord(word, "Gen="))
                noteUnknownSetting();
            return;
        }
        const std::size_t comma = std::min(word.find(','), word.size() - 1);
        const auto x = parseCoord(word.substr(4, comma - 4), m_lines.number());
        const auto y = parseCoord(word.substr(comma + 1), m_lines.number());
        if (!x || !y)
            m_lines.fail(Tr::tr("two coordinates expected"));
        m_position = {*x, *y};
    }

    /// True if the body starts on the same line, as it does when a chat has joined the lines.
    bool readHeader(QString header)
    {
        static const QRegularExpression joinedBody(R"( ([0-9bo$][0-9bo$ ]*!.*)$)");
        static const QRegularExpression field(
            R"(^[ ,;]*(?:rule ?= ?(?<rule>.*?)(?=, ?[a-z]+ ?=|$)|(?<key>[a-z]+) ?= ?(?<value>[-+]?\w+)))",
            QRegularExpression::CaseInsensitiveOption);
        if (const auto body = joinedBody.match(header);
            body.hasMatch() && header.left(body.capturedStart()).back() != '=') {
            m_firstItems = body.captured(1);
            header.truncate(body.capturedStart());
        }
        QMap<QString, Coord> numbers;
        constexpr int mostFields = 32;
        for (auto match = field.match(header); match.hasMatch() && numbers.size() < mostFields;
             match = field.match(header)) {
            if (match.capturedLength("rule")) {
                m_ruleText = match.captured("rule");
                m_ruleLine = m_lines.number();
            }
            numbers[match.captured("key").toLower()] = match.captured("value").toLongLong();
            header = header.mid(match.capturedEnd());
        }
        if (!header.remove(',').remove(';').trimmed().isEmpty())
            m_lines.fail(Tr::tr("cannot read “%1” in the header").arg(excerpt(header.trimmed())));
        for (const QString &key : numbers.keys()) {
            if (!QStringList{"", "x", "y", "h", "v"}.contains(key))
                noteUnknownSetting();
        }
        m_statedSize = {numbers["x"], numbers["y"]};
        if (!m_position && (numbers.contains("h") || numbers.contains("v")))
            m_position = {clampCoord(numbers["h"]), clampCoord(numbers["v"])};
        return !m_firstItems.isEmpty();
    }

    /// The file's own, even if its rule is replaced.
    Grid statedGrid() const
    {
        return attempt([&] { return parseGrid(m_ruleText.section(':', 1)); }).value_or(Grid());
    }

    Point corner() const
    {
        return m_reading.rule().cornerAtOrBefore(cornerOn(m_reading.rule().grid()),
                                                 m_reading.file.world.generation);
    }

    /// Where Golly puts the first cell.
    Point cornerOn(const Grid &grid) const
    {
        if (m_position || grid.isUnbounded())
            return m_position.value_or(Point{});
        const bool fits = m_statedSize.x > 0 && m_statedSize.y > 0 && m_statedSize.x <= grid.rect().width &&
                          m_statedSize.y <= grid.rect().height;
        return (fits ? Rect::centered(m_statedSize.x, m_statedSize.y)
                     : Rect::centered(grid.width, grid.height))
            .topLeft();
    }

    Pattern readBody(bool hasBody)
    {
        RunDecoder decoder(m_reading, corner(), RunDecoder::Dialect::Rle);
        const QByteArray first = m_firstItems.toUtf8();
        std::optional<std::string_view> after = hasBody ? decoder.decode(viewOf(first)) : std::nullopt;
        while (!after && m_lines.next()) {
            if (m_lines.trimmed().starts_with('#'))
                m_ownLines.read(m_lines.text());
            else
                after = decoder.decode(m_lines.text());
        }
        Pattern cells = decoder.finish();
        if (!after && !hasBody && m_statedSize != Point{})
            m_lines.fail(Tr::tr("the file ends before its cells begin"));
        if (!after)
            m_reading.file.warnings << Tr::tr("it has no closing “!”, so it may be cut short");
        else if (!trimmed(*after).empty() && !startsWithWord(trimmed(*after), "[/code]"))
            m_reading.addSurroundingText(trimmed(*after));
        while (m_lines.next()) {
            if (m_lines.trimmed().starts_with('#'))
                m_ownLines.read(m_lines.text());
            else if (!m_lines.trimmed().empty())
                m_reading.addSurroundingText(m_lines.text());
        }
        return cells;
    }

    Pattern colored(const Pattern &cells)
    {
        const auto colors =
            m_ownLines.finish(m_ownLines.needsChecksum() ? checksumOf(cells) : 0, cells.population());
        if (!colors)
            return cells;
        std::size_t index = 0;
        return cells.repainted(
            [&](Point, Cell cell) { return makeCell(colors->at(index++), stateOf(cell)); });
    }

    Reading &m_reading;
    Lines &m_lines;
    OwnLinesReader m_ownLines;
    std::optional<Point> m_position;
    Point m_statedSize;
    QString m_ruleText;
    qint64 m_ruleLine = 0;
    QString m_firstItems;
};

/// Joins equal items into runs, and keeps lines within 70 characters.
class RunEncoder
{
public:
    static constexpr int endOfRow = -1;

    RunEncoder(TextOutput &output, bool isMultiState) : m_output(output), m_isMultiState(isMultiState) {}

    void add(int state, Coord count)
    {
        if (count == 0)
            return;
        if (state != m_state)
            flush();
        m_state = state;
        m_count += count;
    }

    void finish()
    {
        flush();
        write("!");
        m_output << "\n";
    }

private:
    void flush()
    {
        if (m_count == 0)
            return;
        std::array<char, 24> item{};
        char *end = m_count > 1 ? std::to_chars(item.begin(), item.end(), m_count).ptr : item.data();
        if (m_state > 24)
            *end++ = static_cast<char>('p' + (m_state - 25) / 24);
        if (m_state > 0 && m_isMultiState)
            *end++ = static_cast<char>('A' + (m_state - 1) % 24);
        else
            *end++ = (m_isMultiState ? "$." : "$bo")[m_state + 1];
        write({item.data(), end});
        m_count = 0;
    }

    void write(std::string_view item)
    {
        m_column += item.size();
        if (m_column > 70) {
            m_output << "\n";
            m_column = item.size();
        }
        m_output << item;
    }

    TextOutput &m_output;
    bool m_isMultiState;
    int m_state = 0;
    Coord m_count = 0;
    std::size_t m_column = 0;
};

/// Other programs take the first cell for the corner of a block, or for a triangle that points down.
Rect paddedToPhase(const Rect &box, const World &world)
{
    if (box.isEmpty())
        return box;
    return Rect::spanning(world.rule.cornerAtOrBefore(box.topLeft(), world.generation),
                          {box.right(), box.bottom()});
}

StoredColors colorsOf(const PatternFile &file)
{
    const Pattern &cells = file.world.cells;
    if (cells.isColorless())
        return {{}, hasTimeline(file) ? checksumOf(cells) : 0};
    StoredColors colors{{}, checksumOf(cells)};
    if (cells.uniformColor()) {
        colors.append(*cells.uniformColor());
        return colors;
    }
    cells.forEachRun([&](Point, int length, Cell cell) {
        while (length-- > 0)
            colors.append(colorOf(cell));
    });
    return colors;
}

} // namespace

bool hasRleHeader(std::string_view text)
{
    for (Lines lines(text); lines.next();) {
        if (isRleHeader(lines.trimmed()))
            return true;
    }
    return false;
}

bool looksLikeRleBody(std::string_view text)
{
    bool hasCells = false;
    bool hasRows = false;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.trimmed();
        const std::string_view items = line.starts_with('#') ? "" : line.substr(0, line.find('!'));
        if (items.find_first_not_of("0123456789bo$. \t") != std::string_view::npos &&
            items.find_first_not_of("0123456789Axyzbo$.") != std::string_view::npos)
            return false;
        hasCells = hasCells || items.find_first_of("oA") != std::string_view::npos;
        hasRows = hasRows || items.find_first_of("$0123456789") != std::string_view::npos;
        if (!line.starts_with('#') && items.size() < line.size())
            return hasCells;
    }
    return hasCells && hasRows;
}

void readRle(Reading &reading)
{
    RleReader(reading).read();
}

void writeRle(const PatternFile &file, TextOutput &output)
{
    writeRleWithin(file.world.cells.bounds(), file, output);
}

void writeRleWithin(const Rect &area, const PatternFile &file, TextOutput &output)
{
    const World &world = file.world;
    const Rect box = paddedToPhase(area, world);
    output << "#CXRLE Pos=" << box.x << "," << box.y;
    if (world.generation)
        output << " Gen=" << world.generation;
    output << "\n";
    writeOwnLines(file, colorsOf(file), {}, output);
    writeBareRle(box, world, output);
}

void writeBareRle(const Rect &area, const World &world, TextOutput &output)
{
    const Rect box = paddedToPhase(area, world);
    output << "x = " << box.width << ", y = " << box.height << ", rule = " << world.rule.toFileString()
           << "\n";

    RunEncoder encoder(output, world.rule.states() > 2);
    Point next = box.topLeft();
    world.cells.forEachRun([&](Point start, int length, Cell cell) {
        encoder.add(RunEncoder::endOfRow, start.y - next.y);
        encoder.add(0, start.x - (start.y == next.y ? next.x : box.x));
        encoder.add(static_cast<int>(stateOf(cell)), length);
        next = start + Point{length, 0};
        output.countCells(length);
    });
    encoder.finish();
    if (const QString table = world.rule.law().source(); !table.isEmpty())
        output << "\n" << table;
}

} // namespace rainbow
