#include "core/formats/Life10x.h"

#include "core/formats/Plaintext.h"

namespace rainbow {
namespace {

bool startsWithNumber(std::string_view line)
{
    return line.find_first_of("-0123456789") == 0;
}

Point readPair(const Lines &lines, std::string_view text)
{
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    const auto words = wordsOf(spaced, 3);
    const auto x = words.size() == 2 ? parseCoord(words[0], lines.number()) : std::nullopt;
    const auto y = x ? parseCoord(words[1], lines.number()) : std::nullopt;
    if (!y)
        lines.fail(Tr::tr("two coordinates expected"));
    return {*x, *y};
}

/// Xlife's marks for relative and absolute coordinates.
bool announcesPairs(std::string_view line)
{
    return line == "#R" || line == "#A";
}

void readLifeHashLine(Reading &reading)
{
    const Lines &lines = reading.lines;
    std::string_view line = lines.text().substr(lines.text().find('#'));
    const std::string_view tag = wordsOf(line, 1)[0];
    if (startsWithWord(line, "#Life 1.0") || announcesPairs(trimmed(line)))
        return;
    line.remove_prefix(tag.size() <= 2 ? tag.size() : 1);
    line.remove_prefix(blankLength(line));
    if (tag == "#R")
        reading.setRule(stringOf(line), lines.number());
    else if (tag == "#N" && trimmed(line).empty())
        reading.setRule("B3/S23", lines.number());
    else
        reading.addLabelledNote(line);
}

} // namespace

bool looksLikeLife105(std::string_view text)
{
    bool hasBlock = false;
    bool hasPairs = false;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.trimmed();
        if (!line.empty() && !line.starts_with('#'))
            return startsWithNumber(line) ? hasPairs : hasBlock && isPictureRow(line);
        hasPairs = hasPairs || announcesPairs(line);
        hasBlock = hasBlock || line.starts_with("#P");
    }
    return false;
}

void readLife105(Reading &reading)
{
    PatternBuilder builder;
    Lines &lines = reading.lines;
    const Coord indent = indentOfPicture(reading.text(), '#');
    Point next;
    bool statesPosition = false;
    while (lines.next()) {
        const std::string_view line = lines.trimmed();
        if (line == "#P") {
            next = {};
        } else if (line.starts_with("#P")) {
            next = readPair(lines, line.substr(2));
            statesPosition = true;
        } else if (line.starts_with('#')) {
            readLifeHashLine(reading);
        } else if (startsWithNumber(line)) {
            builder.set(readPair(lines, line));
            statesPosition = true;
        } else if (!line.empty()) {
            readPictureRow(lines, next - Point{indent, 0}, builder);
            ++next.y;
        }
    }
    if (statesPosition)
        reading.placeExactly(builder.finish());
    else
        reading.placeFreely(builder.finish());
}

void readLife106(Reading &reading)
{
    PatternBuilder builder;
    Lines &lines = reading.lines;
    while (lines.next()) {
        if (lines.trimmed().starts_with('#'))
            readLifeHashLine(reading);
        else if (!lines.trimmed().empty())
            builder.set(readPair(lines, lines.text()));
    }
    reading.placeExactly(builder.finish());
}

void writeLife106(const PatternFile &file, TextOutput &output)
{
    output << "#Life 1.06\n";
    writeLabelledNotes(file.notes, "#D ", output);
    file.world.cells.forEachRun([&](Point start, int length, Cell cell) {
        if (file.world.rule.law().isLive(cell)) {
            for (int i = 0; i < length; ++i)
                output << start.x + i << " " << start.y << "\n";
        }
        output.countCells(length);
    });
}

} // namespace rainbow
