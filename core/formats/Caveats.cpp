#include "core/formats/Caveats.h"
#include "core/formats/StoredTimeline.h"

#include "core/model/rule/GollySpelling.h"

namespace rainbow {
namespace {

struct Part {
    FilePart content;
    bool isPresent;
    QString clause;
};

/// Whether a file with no position would open with its cells somewhere else.
bool needsPosition(const World &world)
{
    const Rect box = world.cells.bounds();
    const Point assumed =
        world.rule.grid().isUnbounded() ? Point{} : Rect::centered(box.width, box.height).topLeft();
    return !box.isEmpty() && box.topLeft() != assumed;
}

} // namespace

QStringList losses(Format format, const PatternFile &file)
{
    const World &world = file.world;
    const std::initializer_list<Part> parts{
        {FilePart::Colors, !world.cells.isColorless(), Tr::tr("this format cannot hold the colours")},
        {FilePart::Rule, world.rule != Rule(), Tr::tr("this format cannot hold the rule")},
        {FilePart::States, world.cells.highestState() > 1,
         Tr::tr("this format cannot hold states, so only the live cells are written")},
        {FilePart::Inheritance, world.inheritance != Inheritance::Average,
         Tr::tr("this format cannot hold the inheritance")},
        {FilePart::Generation, world.generation != 0, Tr::tr("this format cannot hold the generation")},
        {FilePart::Timeline, hasTimeline(file),
         Tr::tr("this format cannot hold the start and the later edits")},
        {FilePart::Position, needsPosition(world), Tr::tr("this format cannot hold the position")},
        {FilePart::Bookmarks, !file.notes.bookmarks.empty(), Tr::tr("this format cannot hold the bookmarks")},
        {FilePart::Notes, !Notes{file.notes.name, file.notes.author, file.notes.comments}.isEmpty(),
         Tr::tr("this format cannot hold the name, author or comments")},
        {FilePart::Appearance, file.appearance != Appearance{},
         Tr::tr("this format cannot hold the palette or the look")}};
    const FileParts holds = fileType(format).holds;
    QStringList found;
    for (const Part &part : parts) {
        if (part.isPresent && !holds.testFlag(part.content))
            found << part.clause;
    }
    return found;
}

QStringList gollyProblems(Format format, const World &world)
{
    constexpr Coord widestPlaintext = 20'000;
    const Rect box = world.cells.bounds();
    const Rule written = Rule::parse(world.rule.toFileString()).value_or(world.rule);
    const bool hasKernel = written.law().gollyAlgorithm() == GollyAlgorithm::LargerThanLife;
    const bool isUnknown = written.law().gollyAlgorithm() == GollyAlgorithm::None;
    QStringList found;
    if (fileType(format).holds.testFlag(FilePart::Rule) && isUnknown)
        found << Tr::tr("Golly does not run this kind of rule");
    if (format == Format::Rle && !Rect::centered(2'000'000'001, 2'000'000'001).contains(box))
        found << Tr::tr(
            "Golly misreads RLE with coordinates beyond ±10^9; it reads macrocell (.mc) correctly");
    if (format == Format::Plaintext && box.width > widestPlaintext)
        found << Tr::tr(
            "Golly cannot open plaintext that is more than 20,000 cells wide; it reads RLE (.rle)");
    if (format == Format::Macrocell && (hasKernel || (written.law().periodInTime() > 1 && !isUnknown)))
        found << Tr::tr("Golly cannot open macrocell in this rule; it reads RLE (.rle)");
    if (fileType(format).holds.testFlag(FilePart::Rule) && hasKernel && !gollyRunsKernelsOn(written.grid()))
        found << Tr::tr("Golly cannot run a Larger than Life rule on this grid");
    return found;
}

PatternFile readyToPaste(PatternFile file, const Rule &rule)
{
    const Pattern cells = withinStatesOf(rule, carriedOver(file.world.cells, file.world.rule, rule));
    if (std::exchange(file.world.cells, cells) != cells)
        file.warnings << Tr::tr("this world's rule lacks some of the pattern's states, which were left out");
    return file;
}

bool playsAlike(const Rule &a, const Rule &b)
{
    return withoutMarks({{}, a}).rule.law().text == withoutMarks({{}, b}).rule.law().text;
}

Format naturalFormat(const World &world)
{
    const Pattern &cells = world.cells;
    if (!cells.fitsFlatFormats())
        return Format::Macrocell;
    const qsizetype rleProblems = gollyProblems(Format::Rle, world).size();
    const qsizetype macrocellProblems = gollyProblems(Format::Macrocell, world).size();
    if (rleProblems != macrocellProblems)
        return rleProblems < macrocellProblems ? Format::Rle : Format::Macrocell;
    const bool isLarge =
        cells.blockCount() > Pattern::maxBlocks / 10 || cells.population() > Pattern::maxCells / 4;
    // Macrocell gains only where squares repeat.
    return isLarge && cells.bytesBeyond({}) < cells.blockCount() * sizeof(Block) / 2 ? Format::Macrocell
                                                                                     : Format::Rle;
}

} // namespace rainbow
