#include "core/formats/Formats.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"

namespace rainbow::bench {
namespace {

const QString billiardRule = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15";

/// A torus, with the rule's name as bgolly is to read it.
QString writeForGolly(const Scratch &scratch, const Pattern &cells, const QString &rule)
{
    const QByteArray text = orThrow(writePattern(Format::Rle, {{cells, orThrow(Rule::parse("//5"))}}));
    const QString file = scratch.path("golly.rle");
    writeWholeFile(file, QString(text).replace("//5", rule).toUtf8());
    return file;
}

/// `stateOfTheirs` turns a state of bgolly's into ours.
void raceEmulation(Report &report, const Scratch &scratch, const Command &ours, const Command &theirs,
                   const std::function<Cell(Cell)> &stateOfTheirs)
{
    if (movedTo(recolored(scratch.resultOf(ours, "rle"), white), {}) !=
        movedTo(mapped(scratch.resultOf(theirs, "rle"), stateOfTheirs), {}))
        throw Failure("the cells differ from bgolly's");
    const std::vector<Cost> costs = race({theirs, ours});
    report.note("bgolly", costs[0].toString());
    report.note("ours", costs[1].toString());
    report.atLeast("speed over bgolly's", costs[0].seconds / costs[1].seconds, 1, "×");
}

} // namespace

void addFamilyRows(Report &report, const Scratch &scratch)
{
    report.row("Families: 2048² soups, 1000 generations, over plain Life's", [&] {
        const Command life = cliRun(scratch.soup(2048, 0.25), 1000);
        const auto compare = [&](const QString &label, const QString &rule) {
            const std::vector<Cost> costs = race({life, life + QStringList{"-r", rule}});
            report.atLeast(label, costs[0].seconds / costs[1].seconds, 0.25, "×");
        };
        compare("Critters", "Critters:T2048,2048");
        compare("billiard balls", billiardRule + ":T2048,2048");
        compare("billiard balls, unbounded", billiardRule);
        compare("partitioned", "2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15:T2048,2048");
    });
    report.row("Families: Margolus billiard balls, 256², 200 generations", [&] {
        const Rect area = Rect::centered(256, 256);
        const QString file = scratch.soup(256, 0.25, billiardRule + ":T256,256");
        const Pattern balls = orThrow(readPatternFile(file)).world.cells;
        // Golly's emulation marks the first cell of each block by an odd state.
        const Pattern emulated = Soup{area, 1}.cells().repainted([&](Point place, Cell) {
            return makeCell(white, (balls.at(place) ? 4 : 2) - ((place.x | place.y) & 1 ? 0 : 1));
        });
        raceEmulation(
            report, scratch, cliRun(file, 200),
            bgolly(writeForGolly(scratch, emulated, "BBM-Margolus-emulated:T256,256"), 200, "RuleLoader", 1),
            [](Cell cell) { return stateOf(cell) > 2 ? plainCell : deadCell; });
    });
    report.row("Families: cyclic R1/T3/C3/NM, 256², 200 generations", [&] {
        const Rule rule = orThrow(Rule::parse("R1/T3/C3/NM:T256,256"));
        const Pattern cells = recolored(sownUnder(rule, Soup{rule.grid().rect(), 0.667}.cells(), 1), white);
        const QString file = scratch.path("cyclic.rle");
        orThrow(writePatternFile(file, {{cells, rule}}));
        // Golly has no cyclic rule of its own, so it is given one as a table.
        const QByteArray table =
            "@RULE Cyclic313\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n"
            "var a={0,1,2}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\n"
            "0,1,1,1,a,b,c,d,e,1\n1,2,2,2,a,b,c,d,e,2\n2,0,0,0,a,b,c,d,e,0\n";
        writeWholeFile(scratch.path("Cyclic313.rule"), table);
        Command theirs = bgolly(writeForGolly(scratch, cells, "Cyclic313:T256,256"), 200, "RuleLoader", 1);
        theirs[theirs.indexOf("-s") + 1] = scratch.path("./");
        raceEmulation(report, scratch, cliRun(file, 200), theirs, std::identity());
    });
}

} // namespace rainbow::bench
