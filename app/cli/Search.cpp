#include "core/analysis/search/Search.h"
#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "app/cli/Interruption.h"
#include "app/cli/ProgressLine.h"
#include "core/analysis/search/NamedSoup.h"
#include "core/analysis/search/SearchFile.h"
#include "core/engines/Automaton.h"
#include "core/formats/Formats.h"
#include "core/library/Library.h"

namespace rainbow::cli {
namespace {

void printFindings(const search::SearchState &state)
{
    const auto &[recipe, findings] = state;
    printLine(Tr::tr("Rule: %1\nSymmetry: %2\nRoot: %3\nSoups: %4\nUnsettled: %5")
                  .arg(recipe.rule.toString(), recipe.symmetry.name, recipe.root,
                       QString::number(findings.soups), QString::number(findings.unsettled)));
    if (!findings.unsettledSoups.empty())
        printLine(Tr::tr("First unsettled: %1").arg(recipe.nameOfSoup(findings.unsettledSoups.front())));
    if (!findings.longestLived.empty())
        printLine(Tr::tr("Longest-lived: %1, about %2 generations")
                      .arg(recipe.nameOfSoup(findings.longestLived.front().soup),
                           QString::number(findings.longestLived.front().value)));
    for (const QString &code : search::codesByCount(findings)) {
        const search::Findings::Count &entry = findings.census.at(code);
        const LibraryEntry *known = libraryEntryFor(code, recipe.rule);
        printLine(QString("%1  ").arg(entry.count, 10) +
                  (known ? code + " (" + known->name + ')' : code).leftJustified(40) + "  " +
                  recipe.nameOfSoup(entry.samples.front()));
    }
}

void printSoup(const CommandLine &line, const search::Recipe &recipe)
{
    for (const char *option : {"soups", "root", "threads", "json"}) {
        if (line.has(option))
            throw UsageError{Tr::tr("--show prints one soup, and does not go with --%1").arg(option)};
    }
    const Result<PatternFile> soup = attempt([&] { return search::namedSoup(line.text("show"), recipe); });
    if (!soup)
        throw UsageError{"--show: " + soup.error().message};
    printLine(QString::fromUtf8(orThrow(writePattern(Format::Rle, *soup))).trimmed());
}

} // namespace

bool searchSoups(const QStringList &arguments)
{
    CommandLine line(
        Tr::tr("Run many random soups, and count the objects that they leave."),
        {{{"r", "rule"}, Tr::tr("Any with two states and range 1 (Life)."), "RULE"},
         {"soups", Tr::tr("How many (10000)."), "N"},
         {"root", Tr::tr("The text from which the soups are made (rainbow)."), "TEXT"},
         {"symmetry", Tr::tr("Of the soup: %1.").arg(SoupSymmetry::names().join(", ")), "NAME"},
         {"show", Tr::tr("Print the soup of this name, or address at Catagolue, as RLE."), "NAME"},
         {"old-soups", Tr::tr("Build symmetric soups as before they were Catagolue's.")},
         {"threads", Tr::tr("How many threads to use (all cores)."), "N"}});
    if (!line.parse(arguments, "rainbowlife-cli search [options]",
                    "  rainbowlife-cli search --soups 1e5\n  rainbowlife-cli search --rule HighLife "
                    "--symmetry D4_+1 --root mine --json"))
        return true;
    if (line.file())
        throw UsageError{Tr::tr("search takes no file")};
    const Result<Rule> rule = attempt([&] { return search::searchableRule(line.rule().value_or(Rule())); });
    if (!rule)
        throw UsageError{"--rule: " + rule.error().message};
    search::SearchState state{{*rule, line.symmetry(), line.has("root") ? line.text("root") : "rainbow"}};
    if (line.has("old-soups"))
        state.recipe.useOldSoups();
    if (line.has("show")) {
        printSoup(line, state.recipe);
        return true;
    }
    const auto soups = static_cast<quint64>(line.has("soups") ? line.generations("soups", 0) : 10'000);
    const int threads =
        Resources{static_cast<int>(line.number("threads", 1, 1024, 0))}.withDefaults().threads;

    Task &task = catchInterruptions();
    std::optional<ProgressLine> progress(std::in_place, Tr::tr("Searching"), task);
    const auto report = [&](const search::SearchState &now) {
        task.setFractionDone(static_cast<double>(now.findings.soups) / static_cast<double>(soups));
    };
    const Result<> outcome =
        search::continueSearch(state, {.soups = soups, .threads = threads, .report = report}, task);
    progress.reset();
    if (line.has("json"))
        printLine(jsonLine(search::summaryOf(state)));
    else
        printFindings(state);
    if (state.findings.soups < soups)
        printError(outcome ? Tr::tr("interrupted") : outcome.error().message);
    return state.findings.soups == soups;
}

} // namespace rainbow::cli
