#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "app/cli/Fonts.h"
#include "app/cli/Outputs.h"
#include "core/analysis/Dossier.h"
#include "core/export/PeriodMap.h"

namespace rainbow::cli {
namespace {

void writePeriodMap(const Dossier &dossier, const QString &path)
{
    if (!dossier.measures || !dossier.measures->anatomy)
        throw Failure(Tr::tr("only a still life or an oscillator has a period map"));
    const auto fonts = loadFonts();
    const PeriodMap map = PeriodMap::of(*dossier.measures->anatomy, withoutMarks(dossier.world).rule);
    orThrow(attemptOn(path, [&] { map.write(path); }));
}

} // namespace

void identify(const QStringList &arguments)
{
    Inputs inputs;
    CommandLine line(
        Tr::tr("Say what a pattern is, or what becomes of it."),
        {{{"r", "rule"}, Tr::tr("Replace the file's rule and grid."), "RULE"},
         {{"o", "output"}, Tr::tr("Write an oscillator's period map, as PNG or JPEG."), "PICTURE"},
         forceOption()});
    if (!line.parse(
            arguments, "rainbowlife-cli identify [FILE | -] [options]",
            "  rainbowlife-cli identify acorn.rle\n  echo xq4_153 | rainbowlife-cli identify - --json"))
        return;
    const std::optional<QString> file = line.file();
    if (!file)
        throw UsageError{Tr::tr("give a file, or - for standard input")};
    const World world = openPattern(*file, line.rule(), line.ruleSearch()).world;
    inputs.setForced(line.has("force"));
    for (const QString &output : line.texts("output")) {
        const std::optional<Format> format = formatOfPath(output, Purpose::Picture);
        if (format != Format::Png && format != Format::Jpeg)
            throw UsageError{Tr::tr("%1: unknown extension; the formats are %2").arg(output, ".png .jpg")};
        inputs.protectFrom(output, std::nullopt);
    }
    const Dossier dossier = orThrow(attemptOn(*file, [&] { return Dossier::of(world, nullptr, {}); }));
    printLine(line.has("json") ? jsonLine(dossier.toJson()) : dossier.lines().join('\n'));
    for (const QString &output : line.texts("output"))
        writePeriodMap(dossier, output);
}

} // namespace rainbow::cli
