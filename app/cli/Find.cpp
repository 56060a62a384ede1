#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "app/cli/Interruption.h"
#include "app/cli/Outputs.h"
#include "app/cli/Summary.h"
#include "core/finding/Finding.h"
#include "core/formats/Formats.h"
#include "core/model/ValueText.h"

#include <QRegularExpression>

namespace rainbow::cli {
namespace {

using finding::Kind;
using finding::Question;

QList<QCommandLineOption> findOptions(Kind kind)
{
    QList<QCommandLineOption> options;
    if (kind == Kind::Parent) {
        options.append({"back", Tr::tr("How many generations back (1)."), "N"});
        options.append({"debris", Tr::tr("Anything may appear outside the pattern's box.")});
    }
    if (kind == Kind::Parent || kind == Kind::Still)
        options.append({"margin", Tr::tr("How far beyond the pattern's box it may reach (3)."), "CELLS"});
    if (kind == Kind::Oscillator || kind == Kind::Ship) {
        options.append({"period", Tr::tr("Its least period."), "P"});
        options.append({"box", Tr::tr("What it stays within for one period."), "WxH"});
        options.append({"symmetry", SoupSymmetry::names().join(", ") + '.', "NAME"});
    }
    if (kind == Kind::Ship)
        options.append({"move", Tr::tr("How far it goes in one period, to the right and down."), "DX,DY"});
    if (kind == Kind::Collision) {
        options.append({"gliders", Tr::tr("How many: 2 or 3 (3), or with --hit 1 or 2 (2)."), "N"});
        options.append({"hit", Tr::tr("A still life or an oscillator for the gliders to hit."), "FILE"});
    }
    return options +
           QList<QCommandLineOption>{
               {{"r", "rule"}, Tr::tr("Any with two states and range 1 (the file's, or Life)."), "RULE"},
               {"seconds", Tr::tr("When to give up (60)."), "N"},
               {"seed", Tr::tr("Another may find another answer, or find it sooner (1)."), "N"},
               {"threads", Tr::tr("How many threads to use (all cores)."), "N"},
               {{"o", "output"},
                Tr::tr("Write this file, or with - RLE to standard output; repeatable. %1")
                    .arg(outputExtensions()),
                "FILE"},
               forceOption()};
}

QString usageOf(Kind kind)
{
    constexpr std::array needs{"FILE", "FILE", "--period P --box WxH", "--period P --move DX,DY --box WxH",
                               "FILE"};
    return "rainbowlife-cli find " + wordOf(kind) + ' ' + needs.at(static_cast<std::size_t>(kind)) +
           " [options]";
}

constexpr auto findExamples =
    "  rainbowlife-cli find parent acorn.rle --back 2 -o parent.rle\n"
    "  rainbowlife-cli find oscillator --period 3 --box 13x13 --symmetry eight-fold\n"
    "  rainbowlife-cli find ship --period 4 --move 2,0 --box 7x7";

void readCycle(const CommandLine &line, Question &question)
{
    if (line.file() || !line.has("period") || !line.has("box") ||
        (question.kind == Kind::Ship && !line.has("move")))
        throw UsageError{Tr::tr("Usage: %1").arg(usageOf(question.kind))};
    question.world.rule = line.rule().value_or(Rule());
    question.period = static_cast<int>(line.number("period", 1, Question::mostPeriod, 0));
    const SoupSymmetry symmetry = line.symmetry();
    question.box = symmetry.areaOf(line.size("box").x, line.size("box").y);
    question.symmetry = symmetry.symmetry;
    if (question.kind != Kind::Ship)
        return;
    static const QRegularExpression form(R"(^(-?\d{1,9}),(-?\d{1,9})$)");
    const auto move = form.match(line.text("move"));
    if (!move.hasMatch())
        line.reject("move", Tr::tr("two whole numbers, such as 2,0"));
    question.move = {move.captured(1).toInt(), move.captured(2).toInt()};
}

Question questionIn(const CommandLine &line, Kind kind)
{
    Question question{.kind = kind, .seed = static_cast<int>(line.number("seed", 0, 1'000'000'000, 1))};
    if (kind == Kind::Oscillator || kind == Kind::Ship) {
        readCycle(line, question);
        return question;
    }
    const std::optional<QString> file = line.file();
    if (!file)
        throw UsageError{Tr::tr("give a file, or - for standard input")};
    question.world = openPattern(*file, line.rule(), line.ruleSearch()).world;
    if (question.world.cells.isEmpty())
        throw Failure(aboutFile(*file, Tr::tr("there are no cells to start from")));
    if (kind == Kind::Collision) {
        if (line.has("hit"))
            question.struck =
                openPattern(line.text("hit"), question.world.rule, line.ruleSearch()).world.cells;
        question.gliders = static_cast<int>(line.has("hit") ? line.number("gliders", 1, 2, 2)
                                                            : line.number("gliders", 2, 3, 3));
        return question;
    }
    question.margin = static_cast<int>(line.number("margin", 0, Question::mostMargin, question.margin));
    if (kind == Kind::Parent) {
        question.back = static_cast<int>(line.number("back", 1, Question::mostBack, 1));
        question.allowsDebris = line.has("debris");
    }
    return question;
}

} // namespace

bool find(const QStringList &arguments)
{
    const std::optional<Kind> kind = fromWord<Kind>(arguments.value(1));
    if (arguments.value(1) == "--help" || arguments.value(1) == "-h") {
        for (const QString &word : allWords<Kind>())
            printLine(Tr::tr("Usage: %1").arg(usageOf(fromWord<Kind>(word).value_or(Kind::Parent))));
        printLine('\n' + Tr::tr("Examples:") + '\n' + findExamples +
                  "\n  rainbowlife-cli find parent --help");
        return true;
    }
    if (!kind)
        throw UsageError{Tr::tr("say what to find: %1").arg(allWords<Kind>().join(", "))};
    // An answer is not the file that it was found from, so no output holds an input whole.
    Inputs inputs;
    CommandLine line(Tr::tr("Find a parent, a still life, an oscillator, a spaceship or a collision."),
                     findOptions(*kind));
    if (!line.parse(arguments.mid(1), usageOf(*kind), findExamples))
        return true;
    const QStringList paths = line.texts("output");
    checkExtensions(paths);
    const Resources resources{static_cast<int>(line.number("threads", 1, 1024, 0))};
    const auto seconds = static_cast<double>(line.number("seconds", 1, 1'000'000'000, 60));
    const Question question = questionIn(line, *kind);
    inputs.setForced(line.has("force"));
    Recording recording;
    Outputs outputs(paths, recording, inputs);
    if (outputs.hasFailed() && outputs.isEmpty())
        return false;

    Task &task = catchInterruptions();
    const finding::Outcome outcome =
        finding::findOne(question, finding::Deadline::after(seconds, &task), resources);
    const finding::Answer &answer = outcome.answer;
    QString summary = finding::describe(question, answer);
    if (answer.verdict == finding::Verdict::Found) {
        if (*kind == Kind::Still)
            summary += ' ' + (outcome.isSmallest ? Tr::tr("None in this box is smaller.")
                                                 : Tr::tr("There may be a smaller one."));
        recording.start = answer.world;
        const Recording still = recording;
        recording.generations = answer.generations;
        recording.holdsEnd = *kind == Kind::Parent || *kind == Kind::Collision;
        Task writing; // What was found before an interruption is still written.
        outputs.write({answer.world}, recording, still, task.isCancelled() ? writing : task);
        if (paths.isEmpty())
            summary += '\n' + QString::fromUtf8(orThrow(writePattern(Format::Rle, {answer.world}))).trimmed();
    }
    printSummary(line.has("json") ? jsonLine(outcome.toJson()) : summary, paths);
    if (task.isCancelled())
        printError(Tr::tr("interrupted"));
    return !outputs.hasFailed() && !task.isCancelled();
}

} // namespace rainbow::cli
