#include "app/cli/RunOptions.h"

#include "app/cli/Outputs.h"
#include "core/formats/Formats.h"
#include "core/formats/PaletteFile.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <QColor>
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
        {"from-picture", Tr::tr("FILE is a picture to turn into cells.")},
        {{"r", "rule"}, Tr::tr("Replace the file's rule and grid."), "RULE"},
        {{"g", "generations"}, Tr::tr("How far to advance: 1000, 1e9 or 2^40 (0)."), "N"},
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
        {"scale", Tr::tr("Pixels a cell, or 0.5, 0.25 and so on (about 1024 pixels in all)."), "PIXELS"},
        {"size", Tr::tr("A picture of exactly these pixels, with the world fitted and centred."), "WxH"},
        {"background", Tr::tr("Such as #102030 or white (black)."), "COLOR"},
        {"cells", Tr::tr("Their shape: %1 (square).").arg(allWords<CellShape>().join(", ")), "SHAPE"},
        {"glow", Tr::tr("The light that cells shed, from 0 to 100 (0)."), "N"},
        {"loop",
         Tr::tr("An animation that repeats seamlessly; -g is then the longest period to look for (200).")},
        {"after-images", Tr::tr("Steps for which dead cells fade in pictures, up to 255 (0)."), "N"},
        {"step", Tr::tr("Generations a frame of an animation (1)."), "N"},
        {"fps", Tr::tr("Frames a second of an animation (20)."), "N"},
    };
}

Point sizeIn(const CommandLine &line, const QString &option)
{
    static const QRegularExpression form(R"(^([1-9]\d{0,17})[xX\x{d7}]([1-9]\d{0,17})$)");
    const auto size = form.match(line.text(option));
    if (!size.hasMatch())
        line.reject(option, Tr::tr("a size such as 200x100"));
    return {size.captured(1).toLongLong(), size.captured(2).toLongLong()};
}

Appearance appearanceIn(const CommandLine &line)
{
    Appearance appearance{.cellShape = line.choice<CellShape>("cells")};
    if (line.has("after-images"))
        appearance.afterImages = line.number("after-images", 0, 255, 0);
    if (line.has("glow"))
        appearance.glow = line.number("glow", 0, Appearance::mostGlow, 0);
    if (line.has("background")) {
        const QString text = line.text("background");
        appearance.background = parseColor(text);
        if (!appearance.background &&
            (text.startsWith('#') || !QColor::isValidColorName(text) || QColor(text).alpha() < 255))
            line.reject("background", Tr::tr("a colour such as #102030 or white"));
        appearance.background = appearance.background.value_or(QColor(text).rgb() & white);
    }
    return appearance;
}

Soup soupIn(const CommandLine &line)
{
    const Point size = sizeIn(line, "soup");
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

Zoom zoomIn(const CommandLine &line)
{
    const double scale = line.text("scale").toDouble();
    int exponent = 0;
    if (scale >= 1 && scale <= 1e9 && scale == std::floor(scale))
        return {static_cast<int>(scale), 0};
    if (std::frexp(scale, &exponent) != 0.5 || exponent > 0 || exponent - 1 < Zoom::minLevel)
        line.reject("scale", Tr::tr("a whole number of pixels, or 0.5, 0.25 and so on"));
    return {1, 1 - exponent};
}

void checkUsage(const CommandLine &line)
{
    if (line.has("soup") == line.file().has_value())
        throw UsageError{Tr::tr("give either a file (or - for standard input) or --soup")};
    if (!line.has("soup") && (line.has("density") || line.has("symmetry")))
        throw UsageError{Tr::tr("--density and --symmetry go with --soup")};
    if (line.has("soup") && line.has("from-picture"))
        throw UsageError{Tr::tr("--from-picture needs a file")};
    if (line.has("loop") && std::ranges::none_of(line.texts("output"), isAnimationPath))
        throw UsageError{Tr::tr("--loop needs an animation to write")};
    checkExtensions(line.texts("output"));
}

} // namespace

std::optional<RunOptions> RunOptions::parse(const QStringList &arguments)
{
    CommandLine line(Tr::tr("Run a pattern or a soup, and save it, picture it or record it."), runOptions());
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
    options.seed = line.number("seed", 0, std::numeric_limits<quint64>::max(), 1);
    options.outputs = line.texts("output");
    options.isForced = line.has("force");
    options.printsJson = line.has("json");
    options.appearance = appearanceIn(line);

    Recording &recording = options.recording;
    recording.generations = line.generations("generations", 0);
    recording.replacesOthersFrames = options.isForced;
    recording.loops = line.has("loop");
    if (recording.loops && !line.has("generations"))
        recording.generations = Recording::usualLength;
    recording.step = line.generations("step", 1);
    recording.framesPerSecond = line.number("fps", 1, 240, recording.framesPerSecond);
    recording.engine = line.choice<Engine>("engine").value_or(Engine::Auto);
    recording.resources = {static_cast<int>(line.number("threads", 1, 1024, 0)),
                           line.number("memory", 1, 1 << 30, 0) << 20};
    if (line.has("scale"))
        recording.framing.zoom = zoomIn(line);
    if (line.has("size")) {
        const Point size = sizeIn(line, "size");
        constexpr Coord beyondAnyLimit = 1 << 30;
        recording.framing.size = QSize(std::min(size.x, beyondAnyLimit), std::min(size.y, beyondAnyLimit));
    }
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
