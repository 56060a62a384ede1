#include "core/analysis/Dossier.h"
#include "core/formats/Formats.h"
#include "core/library/Library.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/Hensel.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <set>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World worldNamed(const QString &name)
{
    return std::ranges::find(libraryEntries(), name, &LibraryEntry::name)->open().world;
}

Measures measuresOf(const World &world)
{
    return Dossier::of(world, nullptr, {1}).measures.value();
}

bool runsAlike(const World &world, const Rule &other, Generation period)
{
    World mine = world;
    World theirs{world.cells, other, world.inheritance};
    for (Generation step = 0; step < period; ++step) {
        mine = after(mine, 1);
        theirs = after(theirs, 1);
        if (mine.cells != theirs.cells)
            return false;
    }
    return true;
}

/// The rules that differ from `rule` in one condition, which they lack if `lacking` and otherwise add.
std::vector<Rule> rulesJustBeyond(const Rule &rule, bool hasLetters, bool lacking)
{
    const Transitions table = rule.law().statedTable().value();
    const Neighborhood neighbors = rule.law().neighbors;
    const auto classOf = [&](Neighborhood cells) {
        return std::tuple(cells & centerBit, std::popcount(cells & neighbors),
                          hasLetters ? henselLetter(cells, neighbors) : '\0');
    };
    std::set<decltype(classOf(0))> done{classOf(0)};
    std::vector<Rule> rules;
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        if (table[cells] != lacking || !done.insert(classOf(cells)).second)
            continue;
        const Transitions changed =
            table ^ tabulate([&](Neighborhood other) { return classOf(other) == classOf(cells); });
        rules.push_back(ruleOf(countLaw(changed, neighbors, rule.states()).text));
    }
    return rules;
}

/// From each cell's whole story, as the naive reference tells it.
QJsonObject countedNaively(World world, Generation period)
{
    std::map<Point, std::vector<unsigned>> stories;
    for (Generation step = 0; step < period; ++step, world = naiveStep(world)) {
        for (const PlacedCell &cell : world.cells.toCells())
            stories.try_emplace(cell.position, period).first->second[step] = stateOf(cell.cell);
    }
    double changes = 0;
    int stator = 0;
    int whole = 0;
    for (const auto &[place, story] : stories) {
        Generation own = 1;
        while (period % own || !std::equal(story.begin() + own, story.end(), story.begin()))
            ++own;
        stator += own == 1 ? 1 : 0;
        whole += own == period && period > 1 ? 1 : 0;
        for (Generation step = 0; step < period; ++step)
            changes += (story[step] == 1) != (story[(step + 1) % period] == 1) ? 1 : 0;
    }
    const auto all = static_cast<double>(stories.size());
    return {{"heat", changes / period},
            {"stator", stator},
            {"rotor", all - stator},
            {"strictVolatility", whole / all}};
}

} // namespace

class TestMeasures : public QObject
{
    Q_OBJECT

private slots:
    void theyEqualThePublishedOnes()
    {
        const auto published = [](const QString &name) {
            const Measures measures = measuresOf(worldNamed(name));
            const Anatomy anatomy = measures.anatomy.value();
            return QString::asprintf("%d %.1f %.2f %.2f %d %d %.2f", static_cast<int>(measures.mod),
                                     measures.heat, anatomy.volatility, anatomy.strictVolatility,
                                     static_cast<int>(anatomy.rotor), static_cast<int>(anatomy.stator),
                                     anatomy.temperature);
        };
        QCOMPARE(published("Pulsar"), "3 42.7 0.73 0.73 64 24 0.48");
        QCOMPARE(published("Pentadecathlon"), "15 22.4 1.00 1.00 80 0 0.28");
        const Measures ship = measuresOf(worldNamed("Lightweight spaceship"));
        QVERIFY(ship.mod == 2 && ship.heat == 11 && !ship.anatomy);
        QVERIFY(ship.minPopulation == 9 && ship.maxPopulation == 12);
        QCOMPARE(ship.plainRules.value().least, "B3/S23");
        QCOMPARE(ship.plainRules.value().greatest, "B3468/S2378");
        QCOMPARE(measuresOf(worldNamed("Blinker")).mod, 1);
        QCOMPARE(measuresOf(worldNamed("Pulsar")).box, (Point{15, 15}));
    }

    void theyEqualANaiveCount()
    {
        int oscillators = 0;
        for (unsigned seed = 0; seed < 36; ++seed) {
            const Rule rule =
                ruleOf(std::array{"B3/S23:T12,12", "B3/S2-i34q:T10,10", "B2o/S2m34H:T10,10", "345/2/4:P7,7",
                                  "B36/S125:T10,10", "B13/S012V:P5,5"}[seed % 6]);
            const World world =
                after({Soup{Rect::centered(5, 5), 0.5, seed}.cells(), rule, Inheritance::None}, 600);
            const Dossier dossier = Dossier::of(world, nullptr, {1});
            if (!dossier.measures || !dossier.measures->anatomy)
                continue;
            const Generation period = dossier.identity.cycle.value().period;
            oscillators += period > 1 ? 1 : 0;
            const QJsonObject measured = dossier.toJson()["measures"].toObject();
            const QJsonObject naive = countedNaively(world, period);
            for (const QString &key : naive.keys())
                QVERIFY2(std::abs(measured[key].toDouble() - naive[key].toDouble()) < 1e-9, qPrintable(key));
        }
        QVERIFY(oscillators >= 8);
    }

    void thePeriodMapHasEachCellsOwnPeriod()
    {
        const Pattern blinker = cellsOf("3o!", {40, 0});
        const Anatomy anatomy =
            measuresOf({overlaid(worldNamed("Pulsar").cells, blinker), Rule()}).anatomy.value();
        QCOMPARE(count(anatomy.cellsByPeriod.at(1)), 25U);
        COMPARE_CELLS(anatomy.cellsByPeriod.at(2), cellsOf("bo$obo$bo!", {40, -1}));
        QCOMPARE(count(anatomy.cellsByPeriod.at(3)), 64U);
        QCOMPARE(anatomy.strictVolatility, 0);
    }

    void theRuleRangeIsExact_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"Glider", "Lightweight spaceship", "Toad", "Beehive", "tlife T",
                                 "Hexagonal flipper", "Star Wars fighter"})
            QTest::newRow(name) << name;
    }

    void theRuleRangeIsExact()
    {
        QFETCH(QString, name);
        const World world = worldNamed(name);
        const Dossier dossier = Dossier::of(world, nullptr, {1});
        const Generation period = dossier.identity.cycle.value().period;
        const Measures measures = dossier.measures.value();
        QVERIFY(measures.isotropicRules);
        for (const bool hasLetters : {false, true}) {
            const std::optional<RuleRange> range = hasLetters ? measures.isotropicRules : measures.plainRules;
            for (const QString &text : range ? QStringList{range->least, range->greatest} : QStringList()) {
                QVERIFY2(runsAlike(world, ruleOf(text), period), qPrintable(text));
                for (const Rule &beyond : rulesJustBeyond(ruleOf(text), hasLetters, text == range->least))
                    QVERIFY2(!runsAlike(world, beyond, period), qPrintable(beyond.toString()));
            }
        }
    }

    void otherFamiliesHaveWhatHasAMeaning()
    {
        const World clock{must(readPattern("x=0,y=0,rule=WireWorld\n.BAC$C3.C$.3C!")).world};
        const Measures wire = measuresOf(clock);
        QVERIFY(wire.heat == 2 && wire.anatomy.value().rotor == 8 && !wire.plainRules &&
                !wire.isotropicRules);
        const Measures bug = measuresOf(worldNamed("Bosco's bug"));
        QVERIFY(bug.heat > 0 && !bug.plainRules);
        QCOMPARE(measuresOf({cellsOf("3o!"), ruleOf("LifeHistory")}).heat, 4);
    }
};

RAINBOW_TEST(TestMeasures, QCoreApplication)
#include "tst_measures.moc"
