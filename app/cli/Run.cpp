#include "app/cli/Commands.h"
#include "app/cli/RunOptions.h"
#include "core/export/StillPicture.h"
#include "core/formats/Formats.h"
#include "core/formats/Picture.h"
#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"
#include "core/render/Shot.h"

namespace rainbow::cli {
namespace {

PatternFile startingFile(const RunOptions &options)
{
    PatternFile file;
    file.world.rule = options.rule.value_or(Rule());
    if (options.isPicture) {
        const QImage picture = orThrow(readPicture(*options.file));
        const Rect room = file.world.rule.grid().rect().intersected(Rect::centered(1024, 1024));
        file.world.cells = cellsOfPicture(picture, {sizeWithin(picture, QSize(room.width, room.height))});
    } else if (options.file) {
        file = openPattern(*options.file, options.rule);
    }
    file.world.inheritance = options.inheritance.value_or(file.world.inheritance);
    if (options.painting && options.file)
        file.world.cells = painted(file.world.cells, *options.painting,
                                   options.palette.value_or(Palette::classic()), options.seed);
    if (options.palette || options.painting || options.soup)
        file.appearance.palette = options.palette.value_or(Palette::classic());
    if (options.afterImages)
        file.appearance.afterImages = options.afterImages;
    return file;
}

/// `ending` is the run's last few steps, which leave the after-images.
void writeStill(const QString &path, const PatternFile &file, Recording ending)
{
    const Rule &rule = file.world.rule;
    const Rect area = wholeArea(rule, file.world.cells.bounds());
    const Zoom zoom = ending.zoom.value_or(defaultZoom(area, rule.isHexagonal()));
    ending.camera =
        orThrow(attemptOn(path, [&] { return Camera::covering(area, zoom, rule.isHexagonal()); }));
    printWarnings(orThrow(writePicture(
        path, {file, *ending.camera, ending.look, ending.generations ? afterImagesOf(ending) : Samples{}})));
}

void printSummary(const Automaton &automaton, bool asJson)
{
    const Rect box = automaton.bounds();
    const auto text = [](Coord number) { return QString::number(number); };
    if (asJson) {
        const QJsonObject bounds{
            {"x", text(box.x)}, {"y", text(box.y)}, {"width", text(box.width)}, {"height", text(box.height)}};
        printJson({{"generation", text(automaton.generation())},
                   {"population", decimal(automaton.population())},
                   {"rule", automaton.rule().toString()},
                   {"engine", automaton.engineName()},
                   {"bounds", box.isEmpty() ? QJsonValue() : bounds}});
        return;
    }
    const QString bounds =
        box.isEmpty() ? Tr::tr("empty")
                      : Tr::tr("%1×%2 at %3,%4").arg(box.width).arg(box.height).arg(box.x).arg(box.y);
    printLine(Tr::tr("Generation: %1\nPopulation: %2\nBounds: %3\nRule: %4\nEngine: %5")
                  .arg(text(automaton.generation()), decimal(automaton.population()), bounds,
                       automaton.rule().toString(), automaton.engineName()));
}

void advanceOrExplain(Automaton &automaton, Generation count)
{
    if (const Result<> result = automaton.advance(count); !result)
        throw Failure(Tr::tr("stopped at generation %1: %2")
                          .arg(QString::number(automaton.generation()), result.error()));
}

} // namespace

void run(const QStringList &arguments)
{
    const std::optional<RunOptions> options = RunOptions::parse(arguments);
    if (!options)
        return;
    PatternFile file = startingFile(*options);
    Recording recording = options->recording;
    recording.look = {file.appearance.background.value_or(black), options->afterImages.value_or(0)};
    const auto automaton = orThrow(
        makeAutomaton(recording.engine, file.world.rule, file.world.inheritance, recording.resources));
    orThrow(options->soup ? automaton->sow(*options->soup)
                          : automaton->load(std::exchange(file.world.cells, {}), file.world.generation));

    // Outputs are opened once now, so that a wrong folder is not found out only after a long run.
    for (const QString &path : options->outputs)
        orThrow(attemptOn(path, [&] { const AtomicFile trial(path); }));
    for (const QString &path : options->outputs) {
        if (isAnimationPath(path)) {
            recording.start = automaton->world();
            orThrow(writeAnimation(path, recording));
        }
    }

    Recording ending = recording;
    ending.step = 1;
    ending.generations = std::min<Generation>(recording.generations, recording.look.afterImages);
    advanceOrExplain(*automaton, recording.generations - ending.generations);
    if (ending.generations)
        ending.start = automaton->world();
    advanceOrExplain(*automaton, ending.generations);

    for (const QString &path : options->outputs) {
        file.world = automaton->world();
        if (const std::optional<Format> format = formatOfPath(path)) {
            orThrow(writePatternFile(path, file));
            for (const QString &caveat : caveats(*format, file))
                printWarnings({aboutFile(path, caveat)});
        } else if (!isAnimationPath(path)) {
            writeStill(path, file, ending);
        }
    }
    printSummary(*automaton, options->printsJson);
}

} // namespace rainbow::cli
