#include "app/cli/Commands.h"
#include "app/cli/Fonts.h"
#include "app/cli/Interruption.h"
#include "app/cli/Outputs.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/RunOptions.h"
#include "app/cli/Summary.h"
#include "core/ancestry/Exposure.h"
#include "core/choice/Reversal.h"
#include "core/editing/TextCells.h"
#include "core/formats/FormatTable.h"
#include "core/formats/Picture.h"
#include "core/model/ValueText.h"

#include <cstdio>

namespace rainbow::cli {
namespace {

PatternFile startingFile(const RunOptions &options, Inputs &inputs)
{
    PatternFile file;
    file.world.rule = options.rule.value_or(Rule());
    if (options.isPicture) {
        const QImage picture = orThrow(readPicture(*options.file));
        const Rect room = file.world.rule.grid().rect().intersected(Rect::centered(1024, 1024));
        file.world.cells = cellsOfPicture(picture, {sizeWithin(picture, QSize(room.width, room.height))});
    } else if (options.text) {
        const auto fonts = loadFonts();
        file.world.cells = cellsOfText(*options.text, usualTextFont(), options.textHeight);
    } else if (options.file) {
        file = openPattern(*options.file, options.rule, options.rules);
        inputs.noteOpened(*options.file, file);
    }
    const Law &law = file.world.rule.law();
    if (options.pictures.recording.engine == Engine::Convolution && law.countsOnlyOddStates() &&
        !options.rule) {
        printWarnings({Tr::tr("the convolution engine runs no markings, so only the live cells were kept")});
        file.dropped << Tr::tr("the markings of %1").arg(law.text);
        file.world = withoutMarks(file.world);
        inputs.noteOpened(*options.file, file);
    }
    file.world.inheritance = options.inheritance.value_or(file.world.inheritance);
    if (options.painting && !options.soup)
        file.world.cells = painted(file.world.cells, *options.painting,
                                   options.palette.value_or(Palette::classic()), options.seed);
    if (options.palette || options.painting || options.soup)
        file.appearance.palette = options.palette.value_or(Palette::classic());
    options.pictures.applyTo(file.appearance);
    return file;
}

/// Runs the whole recording. Gives its last few steps, which leave the after-images of a picture.
Result<Recording> advanceThrough(Automaton &automaton, const Recording &whole, Task &task)
{
    const ProgressLine progress(Tr::tr("Running"), task);
    const Generation start = automaton.generation();
    const auto advance = [&](Generation count) {
        const Monitor watch = [&](const Progress &reached) {
            task.setFractionDone(static_cast<double>(reached.generation - start) / whole.generations);
            return !task.isCancelled();
        };
        TimeLimit limit(TimeLimit::secondsForExport);
        if (automaton.isExposing() && count <= maxGeneration - automaton.generation())
            advanceExposing(automaton, automaton.generation() + count, limit, watch);
        else
            orThrow(automaton.advance(count, watch));
        if (task.isCancelled())
            throw Failure(ErrorKind::Cancelled, Tr::tr("interrupted"));
    };
    return attempt([&] {
        Recording ending = whole;
        ending.step = 1;
        ending.loops = false;
        // For a loop, the count is not a distance to go.
        const Generation distance = whole.loops ? 0 : whole.generations;
        ending.generations = std::min<Generation>(distance, whole.look.afterImages);
        advance(distance - ending.generations);
        if (ending.generations)
            ending.start = automaton.world();
        advance(ending.generations);
        ending.exposure = requireExposable(automaton.exposure());
        return ending;
    });
}

} // namespace

bool run(const QStringList &arguments)
{
    Inputs inputs;
    const std::optional<RunOptions> options = RunOptions::parse(arguments);
    if (!options)
        return true;
    inputs.setForced(options->isForced);
    PatternFile file = startingFile(*options, inputs);
    Recording recording = options->pictures.recording;
    recording.look = Look::of(file.appearance);
    recording.look.afterImages = options->pictures.appearance.afterImages.value_or(0);
    recording.look.marksOutside = !recording.framing.size;
    if (!std::ranges::all_of(options->outputs, [](const QString &path) {
            return path == standardOutput || formatOfPath(path);
        })) {
        const ViewerScript script = ViewerScript::of(file.notes.comments);
        recording.labels = script.labels;
        recording.track = script.track;
    }
    const auto fonts = recording.labels.empty() ? nullptr : loadFonts();
    Outputs outputs(options->outputs, recording, inputs);
    if (outputs.hasFailed() && outputs.isEmpty())
        return false;
    auto automaton = orThrow(
        makeAutomaton(recording.engine, file.world.rule, file.world.inheritance, recording.resources));
    orThrow(options->soup ? automaton->sow(*options->soup)
                          : automaton->load(std::exchange(file.world.cells, {}), file.world.generation));

    std::optional<Reversal> reversal;
    if (options->goesBack) {
        reversal.emplace(automaton->world(), recording.generations);
        automaton = orThrow(makeAutomaton(recording.engine, reversal->mirror(), recording.resources));
    }
    Task &task = catchInterruptions();
    if (outputs.hasAnimation())
        recording.start = automaton->world();

    if (recording.look.exposure > 0 && outputs.hasStill())
        automaton->beginExposure({});
    const Generation start = file.world.generation;
    const Result<Recording> ending = advanceThrough(*automaton, recording, task);
    if (reversal)
        automaton = orThrow(
            makeAutomaton(recording.engine, reversal->reflect(automaton->world()), recording.resources));
    if (!ending)
        printError(Tr::tr("stopped at generation %1: %2")
                       .arg(QString::number(automaton->generation()), ending.error().message));
    const QString summary = ending ? summaryOf(*automaton, options->printsJson) : QString();
    if (!outputs.isEmpty()) {
        file.world = automaton->world();
        automaton.reset(); // Writing needs the memory.
        if (ending)
            outputs.write(file, recording, *ending, task);
        else if (file.world.generation != start)
            outputs.keepStopped(file);
    }
    if (!ending || outputs.hasFailed())
        return false;
    printSummary(summary, options->outputs);
    return true;
}

} // namespace rainbow::cli
