#include "core/formats/Plaintext.h"

#include "core/model/ValueText.h"

namespace rainbow {

bool isPictureRow(std::string_view row)
{
    return row.find_first_not_of(".Oo*") == std::string_view::npos;
}

bool looksLikePlaintext(std::string_view text)
{
    // Under a "!" comment, a bad row is a mistake in a plaintext file, to be reported with its line.
    bool hasRows = false;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.trimmed();
        if (line.starts_with('!') && !hasRows)
            return true;
        if (!line.starts_with('!') && !isPictureRow(line))
            return false;
        hasRows = hasRows || !line.empty();
    }
    return hasRows;
}

void readPictureRow(const Lines &lines, Point start, PatternBuilder &builder)
{
    const std::string_view row = lines.trimmed();
    if (!isPictureRow(row))
        lines.fail(Tr::tr("unknown symbol “%1”")
                       .arg(excerpt(stringOf(row.substr(row.find_first_not_of(".Oo*"))).left(1))));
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
    for (Coord y = 0; lines.next();) {
        if (lines.trimmed().starts_with('!'))
            reading.addLabelledNote(lines.text().substr(lines.text().find('!') + 1));
        else if (y > 0 || !lines.trimmed().empty())
            readPictureRow(lines, {0, y++}, builder);
    }
    reading.placeFreely(builder.finish());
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
        output.repeat(stateOf(cell) == 1 ? 'O' : '.', length);
        next = start + Point{length, 0};
        output.countCells(length);
    });
    output << (box.isEmpty() ? ".\n" : "\n");
}

} // namespace rainbow
