#include "app/cli/RunOptions.h"

#include "app/cli/Outputs.h"
#include "core/editing/TextCells.h"
#include "core/formats/Formats.h"
#include "core/formats/PaletteFile.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"

#include <QFileInfo>
#include <cmath>

namespace rainbow::cli {
namespace {

QList<QCommandLineOption> runOptions()
{
    return {
        {"soup", Tr::tr("Start from a random soup instead of a file."), "WxH"},
        {"density", Tr::tr("The soup's share of live cells, from 0 to 1 (0.25)."), "D"},
        {"seed", Tr::tr("Decides the soup and the painting (1)."), "N"},
        {"symmetry", Tr::tr("Of the soup: %1.").arg(SoupSymmetry::names().join(", ")), "NAME"},
        {"text", Tr::tr("Start from lettering instead of a file."), "WORDS"},
        {"text-height", Tr::tr("The height of the lettering (15)."), "CELLS"},
        {"from-picture", Tr::tr("FILE is a picture to turn into cells.")},
        {{"r", "rule"}, Tr::tr("Replace the file's rule and grid."), "RULE"},
        {{"g", "generations"}, Tr::tr("How far to advance: 1000, 1e9 or 2^40 (0)."), "N"},
        {"back", Tr::tr("Go this many generations back, under a reversible rule."), "N"},
        {"inherit", Tr::tr("A newborn's colour: %1.").arg(inheritanceNames().join(", ")), "MODE"},
        {"paint", Tr::tr("Repaint before running: %1.").arg(allWords<Painting>().join(", ")), "HOW"},
        {"palette", Tr::tr("A built-in palette, a GIMP palette or a hex list (classic)."), "NAME|FILE"},
        {"engine", allWords<Engine>().join(", ") + '.', "NAME"},
        {"threads", Tr::tr("How many threads to use (all cores)."), "N"},
        {"memory", Tr::tr("The engine's memory limit (half of RAM, at most 4096)."), "MB"},
        {{"o", "output"},
         Tr::tr("Write this file, or with - RLE to standard output; repeatable. %1").arg(outputExtensions()),
         "FILE"},
        forceOption(),
    };
}

Soup soupIn(const CommandLine &line)
{
    const Point size = line.size("soup");
    const SoupSymmetry symmetry = line.symmetry();
    Soup soup{symmetry.areaOf(size.x, size.y)};
    bool isNumber = true;
    if (line.has("density"))
        soup.density = line.text("density").toDouble(&isNumber);
    if (!isNumber || std::isnan(soup.density) || soup.density < 0 || soup.density > 1)
        line.reject("density", Tr::tr("a number from 0 to 1"));
    soup.symmetry = symmetry.symmetry;
    return soup;
}

Palette paletteIn(const CommandLine &line)
{
    const QString name = line.text("palette");
    if (const auto palette = Palette::named(name))
        return *palette;
    if (name.contains('.') || name.contains('/') || QFileInfo::exists(name))
        return orThrow(readPaletteFile(name));
    QStringList names;
    for (const Palette &palette : Palette::builtIn())
        names << palette.name;
    line.reject("palette", names.join(", ") + ", FILE");
}

void checkUsage(const CommandLine &line)
{
    if (std::ranges::count(std::array{line.has("soup"), line.has("text"), line.file().has_value()}, true) !=
        1)
        throw UsageError{Tr::tr("give either a file (or - for standard input), --soup or --text")};
    if (line.has("text-height") && !line.has("text"))
        throw UsageError{Tr::tr("--text-height goes with --text")};
    if (!line.has("soup") && (line.has("density") || line.has("symmetry")))
        throw UsageError{Tr::tr("--density and --symmetry go with --soup")};
    if (!line.file() && line.has("from-picture"))
        throw UsageError{Tr::tr("--from-picture needs a file")};
    if (line.has("back") && (line.has("generations") || line.has("loop")))
        throw UsageError{Tr::tr("--back cannot go with -g or --loop")};
    checkExtensions(line.texts("output"));
}

} // namespace

std::optional<RunOptions> RunOptions::parse(const QStringList &arguments)
{
    CommandLine line(Tr::tr("Run a pattern or a soup, and save it, picture it or record it."),
                     runOptions() + PictureOptions::list());
    if (!line.parse(arguments, "rainbowlife-cli run [FILE | -] [options]",
                    "  rainbowlife-cli run acorn.rle -g 5206 --json\n"
                    "  rainbowlife-cli run --soup 200x200 -r B3/S23:T200,200 -g 500 -o soup.rle -o soup.png\n"
                    "  rainbowlife-cli run acorn.rle --paint scatter -g 200 --after-images 8 -o acorn.gif"))
        return {};
    checkUsage(line);
    RunOptions options;
    options.file = line.file();
    options.isPicture = line.has("from-picture");
    options.rule = line.rule();
    options.rules = line.ruleSearch();
    options.inheritance = inheritanceNamed(line.text("inherit"));
    if (line.has("inherit") && !options.inheritance)
        line.reject("inherit", inheritanceNames().join(", "));
    options.painting = line.choice<Painting>("paint");
    if (line.has("text")) {
        options.text = line.text("text");
        options.textHeight = line.number("text-height", leastTextHeight, mostTextHeight, usualTextHeight);
        options.painting = options.painting.value_or(Painting::Gradient);
    }
    options.seed = line.number("seed", 0, std::numeric_limits<quint64>::max(), 1);
    options.outputs = line.texts("output");
    options.isForced = line.has("force");
    options.printsJson = line.has("json");
    options.pictures = PictureOptions::of(line);

    Recording &recording = options.pictures.recording;
    options.goesBack = line.has("back");
    if (options.goesBack)
        recording.generations = line.generations("back", 0);
    recording.engine = line.choice<Engine>("engine").value_or(Engine::Auto);
    recording.resources = {static_cast<int>(line.number("threads", 1, 1024, 0)),
                           line.number("memory", 1, 1 << 30, 0) << 20};
    if (line.has("soup"))
        options.soup = soupIn(line);
    if (line.has("palette"))
        options.palette = paletteIn(line);
    if (options.soup) {
        options.soup->seed = options.seed;
        options.soup->painting = options.painting.value_or(Painting::Scatter);
        options.soup->palette = options.palette.value_or(Palette::classic());
    }
    return options;
}

} // namespace rainbow::cli
