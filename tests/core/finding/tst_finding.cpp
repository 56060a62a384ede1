#include "core/analysis/Identify.h"
#include "core/finding/Chaos.h"
#include "core/finding/Finding.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <set>

using namespace rainbow;
using namespace rainbow::finding;
using namespace rainbow::test;

/// A 16×16 board with the origin at (4, 4), stepped from the law's definition alone.
struct Board {
    std::array<std::uint16_t, 16> rows{};

    static Board of(const Rect &box, unsigned bits)
    {
        Board board;
        for (Coord y = 0; y < box.height; ++y)
            board.rows[box.y + y + 4] = ((bits >> (y * box.width)) & ((1U << box.width) - 1)) << (box.x + 4);
        return board;
    }
    static Board of(const Pattern &cells)
    {
        Board board;
        for (const Point cell : positionsOf(cells))
            board.rows[cell.y + 4] |= 1U << (cell.x + 4);
        return board;
    }
    Board next(const Transitions &table) const
    {
        Board later;
        for (int y = 1; y < 15; ++y) {
            for (int x = 0; x < 14 && (rows[y - 1] | rows[y] | rows[y + 1]); ++x)
                later.rows[y] |=
                    table[(rows[y - 1] >> x & 7) | (rows[y] >> x & 7) << 3 | (rows[y + 1] >> x & 7) << 6]
                    << (x + 1);
        }
        return later;
    }
    Board within(const Rect &box) const
    {
        Board part = of(box, ~0U);
        std::ranges::transform(part.rows, rows, part.rows.begin(), std::bit_and());
        return part;
    }
    int population() const
    {
        int total = 0;
        for (const std::uint16_t row : rows)
            total += std::popcount(row);
        return total;
    }
    friend bool operator==(const Board &, const Board &) = default;
};

namespace {

constexpr auto beehive = "b2o$o2bo$b2o!";

Rule seededRule(Dice &dice, unsigned seed)
{
    constexpr std::array families{Dice::Family::LifeLike, Dice::Family::Hensel, Dice::Family::Neighborhoods,
                                  Dice::Family::Map};
    constexpr std::array known{"B3/S23", "B2o/S2m34H", "B3/S2-i34q", "B2/S34H", "B2ce3i/S12-a3"};
    for (;;) {
        const Rule rule =
            must(ruleOf(seed % 2 ? dice.rule(families[seed / 2 % 4]) : known[seed / 2 % 5]).withGrid({}));
        if (hasCensus(rule) && rule.periodInTime() == 1)
            return rule;
    }
}

/// The least population among the patterns in the box that pass; -1 if none does.
template <class Passes>
int fewestByBruteForce(const Rect &box, Passes passes)
{
    int fewest = -1;
    for (unsigned bits = 1; bits < 1U << box.area(); ++bits) {
        if ((fewest < 0 || std::popcount(bits) < fewest) && passes(Board::of(box, bits)))
            fewest = std::popcount(bits);
    }
    return fewest;
}

/// The same, as a search finds and proves it.
int fewestBySearch(const Question &question)
{
    const std::unique_ptr<Finder> finder = makeFinder(question, {2});
    int fewest = -1;
    Answer answer = finder->next({});
    for (; answer.verdict == Verdict::Found; answer = finder->next({}))
        fewest = static_cast<int>(answer.world.cells.population());
    return answer.verdict == Verdict::None ? fewest : -2;
}

std::vector<Answer> allAnswers(const Question &question, std::size_t most)
{
    const std::unique_ptr<Finder> finder = makeFinder(question, {2});
    std::vector<Answer> answers;
    while (answers.size() < most && (answers.empty() || answers.back().verdict == Verdict::Found))
        answers.push_back(finder->next({}));
    return answers;
}

QString refusalOf(const Question &question, Resources resources = {})
{
    const auto made = attempt([&] { return makeFinder(question, resources); });
    return made ? QString() : made.error().message;
}

int seeds(int usual)
{
    return isBrief() ? usual / 4 : usual;
}

} // namespace

class TestFinding : public QObject
{
    Q_OBJECT

private slots:
    void parentsEqualBruteForce()
    {
        std::set<bool> outcomes;
        for (int seed = 0; seed < seeds(64); ++seed) {
            Dice dice(seed);
            const Rule rule = seededRule(dice, seed);
            const Transitions &table = *rule.law().bitTable(0);
            const Rect box{0, 0, 2, 2};
            const Pattern target =
                overlaid(recolored(Soup{box, 0.5, static_cast<quint64>(seed)}.cells(), white), cellsOf("o!"));
            const Question question{.world = {target, rule},
                                    .box = box,
                                    .margin = 1,
                                    .back = dice.between(1, 2),
                                    .allowsDebris = dice.chance(40)};
            const Board wanted = Board::of(target);
            const int fewest = fewestByBruteForce(box.grown(1), [&](Board board) {
                for (int step = 0; step < question.back; ++step)
                    board = board.next(table);
                return (question.allowsDebris ? board.within(box) : board) == wanted;
            });
            QVERIFY2(fewestBySearch(question) == fewest, qPrintable(rule.toString()));
            outcomes.insert(fewest > 0);
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void stillLifesEqualBruteForce()
    {
        std::set<bool> outcomes;
        for (int seed = 0; seed < seeds(40); ++seed) {
            Dice dice(seed);
            const Rule rule = seededRule(dice, seed);
            const Rect box{0, 0, 2, 2};
            const Pattern drawn = overlaid(Soup{box, 0.4, static_cast<quint64>(seed)}.cells(), cellsOf("o!"));
            const Board kept = Board::of(drawn);
            const int fewest = fewestByBruteForce(box.grown(1), [&](const Board &board) {
                return std::ranges::equal(board.rows, kept.rows,
                                          [](unsigned has, unsigned needs) { return !(needs & ~has); }) &&
                       board.next(*rule.law().bitTable(0)) == board;
            });
            QVERIFY2(fewestBySearch({.kind = Kind::Still, .world = {drawn, rule}, .box = box, .margin = 1}) ==
                         fewest,
                     qPrintable(rule.toString()));
            outcomes.insert(fewest > 0);
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void cyclesEqualBruteForce()
    {
        std::set<std::pair<bool, bool>> outcomes;
        for (int seed = 0; seed < seeds(60); ++seed) {
            Dice dice(seed);
            const Rule rule = seededRule(dice, seed);
            const Rect box{0, 0, 4, 4};
            const int period = seed == 0 ? 4 : dice.between(1, 4);
            const Point move = seed % 3 ? Point() : Point{1, seed == 0 ? 1 : dice.between(0, 1)};
            const auto works = [&](const Board &start) {
                Board board = start;
                for (int step = 1; step < period; ++step) {
                    board = board.next(*rule.law().bitTable(0));
                    if (board != board.within(box) || board == start)
                        return false;
                }
                Board moved;
                for (int y = 0; y < 15; ++y)
                    moved.rows[y + move.y] = start.rows[y] << move.x;
                return board.next(*rule.law().bitTable(0)) == moved;
            };
            const bool exists = fewestByBruteForce(box, works) > 0;
            const Answer answer = findOne({.kind = move == Point() ? Kind::Oscillator : Kind::Ship,
                                           .world = {{}, rule},
                                           .box = box,
                                           .period = period,
                                           .move = move},
                                          {}, {2})
                                      .answer;
            QVERIFY2(answer.verdict == (exists ? Verdict::Found : Verdict::None),
                     qPrintable(rule.toString()));
            QVERIFY(!exists || works(Board::of(answer.world.cells)));
            outcomes.emplace(move == Point(), exists);
        }
        QCOMPARE(outcomes.size(), 4U);
    }

    void nextNeverRepeatsAnObject()
    {
        const std::vector<Answer> answers =
            allAnswers({.kind = Kind::Oscillator, .box = {0, 0, 5, 5}, .period = 2}, 50);
        QStringList codes;
        for (const Answer &answer : std::span(answers).first(answers.size() - 1))
            codes << answer.apgcode;
        codes.sort();
        // The clock, the beacon, the bipole, the blinker and the toad.
        QCOMPARE(codes, (QStringList{"xp2_2a54", "xp2_318c", "xp2_31ago", "xp2_7", "xp2_7e"}));
        QVERIFY(answers.back().verdict == Verdict::None);
    }

    void symmetryAndPinsAreKept()
    {
        Question question{.kind = Kind::Oscillator,
                          .box = Rect::centered(15, 15),
                          .period = 3,
                          .symmetry = Symmetry::EightFold,
                          .pinnedLive = cellsOf("o!", {1, 2}),
                          .pinnedDead = cellsOf("o!", {1, 1})};
        const Pattern cells = findOne(question, {}, {2}).answer.world.cells;
        QVERIFY(cells.at({1, 2}) && !cells.at({1, 1}));
        for (const Turn turn : {Turn::Clockwise, Turn::Transpose})
            COMPARE_CELLS(turned(cells, question.box, turn), cells);
        question.pinnedDead = cellsOf("o!", {-2, 1});
        QVERIFY(findOne(question, {}, {2}).answer.verdict == Verdict::None);
    }

    void rulesThatAlternateAreFollowed()
    {
        for (const char *rule : {"B3/S23|B36/S23", "B013/S0123"}) {
            for (const Generation generation : {0, 1}) {
                const World start{Soup{{0, 0, 5, 5}, 0.5}.cells(), ruleOf(rule), Inheritance::None,
                                  generation};
                const World target = after(start, 1);
                const Answer answer = findOne({.world = target}, {}, {1}).answer;
                COMPARE_CELLS(naiveStep(answer.world).cells, target.cells);
            }
        }
    }

    void whatMakesNoSenseIsRefusedAtOnce()
    {
        const World hive{cellsOf(beehive), Rule()};
        VERIFY_SAYS(refusalOf({}), "no cells");
        VERIFY_SAYS(refusalOf({.world = {hive.cells, ruleOf("345/2/4")}}), "two states");
        VERIFY_SAYS(
            refusalOf({.world = {overlaid(hive.cells, cellsOf("o!", {maxCoord / 2, maxCoord / 2})), Rule()}}),
            "the limit is 50");
        VERIFY_SAYS(refusalOf({.kind = Kind::Oscillator, .box = {0, 0, 100, 100}, .period = 2}, {1, 1 << 26}),
                    "limit of 64 MB");
        VERIFY_SAYS(refusalOf({.kind = Kind::Ship, .box = {0, 0, 5, 5}}), "must move");
        VERIFY_SAYS(
            refusalOf(
                {.kind = Kind::Ship, .box = {0, 0, 5, 5}, .move = {1, 1}, .symmetry = Symmetry::Mirror}),
            "cannot move");
        VERIFY_SAYS(refusalOf({.kind = Kind::Collision, .world = {cellsOf(acorn), Rule()}}), "can leave");
        VERIFY_SAYS(refusalOf({.kind = Kind::Collision, .world = {{}, ruleOf("B2/S")}}), "does not fly");
    }

    void aSearchThatIsCutShortClaimsNothing()
    {
        for (const Question &question :
             {Question{.kind = Kind::Oscillator, .box = {0, 0, 16, 16}, .period = 19},
              Question{.kind = Kind::Collision,
              .world = {cellsOf("2ob2o$o3bo$b3o$$b3o$o3bo$2ob2o!"), Rule()}}}) {
            const std::unique_ptr<Finder> finder = makeFinder(question, {2});
            for (const double seconds : {0.0, 0.2})
                QVERIFY(finder->next(Deadline::after(seconds, nullptr)).verdict == Verdict::Unknown);
        }
    }

    void twoGlidersLeaveWhatIsKnown()
    {
        const std::vector<Answer> answers = allAnswers({.kind = Kind::Collision, .gliders = 2}, 200);
        QVERIFY(answers.back().verdict == Verdict::None);
        std::set<QString> single;
        for (const Answer &answer : std::span(answers).first(answers.size() - 1)) {
            QCOMPARE(count(answer.world.cells), 10U);
            COMPARE_CELLS(recolored(after(answer.world, answer.generations).cells, white), answer.product);
            if (answer.productCodes.size() == 1)
                single.insert(answer.productCodes.first());
        }
        // The blinker, glider, block, boat, beehive, eater, loaf and pond.
        QCOMPARE(single, (std::set<QString>{"xp2_7", "xq4_153", "xs4_33", "xs5_253", "xs6_696", "xs7_178c",
                                            "xs7_2596", "xs8_6996"}));
        const Question tub{.kind = Kind::Collision, .world = {cellsOf("bo$obo$bo!"), Rule()}, .gliders = 2};
        QVERIFY(findOne(tub, {}, {2}).answer.verdict == Verdict::None);
    }

    void glidersComeFromAfar()
    {
        const Answer answer =
            findOne({.kind = Kind::Collision, .world = {cellsOf("bo$obo$bo!"), Rule()}}, {}, {2}).answer;
        QCOMPARE(must(identify(after(answer.world, answer.generations), nullptr, {})).apgcode, "xs4_252");
        // Each is taken back along its own way, and together they must come to where they were.
        const PartialCensus gliders = takePartialCensus(answer.world, nullptr, {1});
        Pattern afar;
        for (const CensusObject &ship : gliders.objects)
            afar = overlaid(afar, translated(patternOf(ship.cells), {-50 * ship.cycle.displacement.x,
                                                                     -50 * ship.cycle.displacement.y}));
        QCOMPARE(count(afar), 15U);
        COMPARE_CELLS(after({afar, Rule()}, 200).cells, answer.world.cells);
    }

    void aStruckObjectStaysInItsPlace()
    {
        const Pattern blinker = cellsOf("3o!", {500, -300});
        for (const int gliders : {1, 2}) {
            const Question question{.kind = Kind::Collision,
                                    .world = {cellsOf(gliders == 1 ? "2o$2o!" : "bo$obo$bo!"), Rule()},
                                    .gliders = gliders,
                                    .struck = blinker};
            const Answer answer = findOne(question, {}, {2}).answer;
            QVERIFY(answer.verdict == Verdict::Found);
            COMPARE_CELLS(within(answer.world.cells, blinker), blinker);
            QCOMPARE(count(answer.world.cells), 3U + 5 * gliders);
            QCOMPARE(count(after(answer.world, answer.generations).cells), 4U);
        }
    }

    void aWordComesOutOfChaosInItsColors()
    {
        const Pattern word = overlaid(recolored(cellsOf("obo$obo$3o$obo$obo!"), red),
                                      recolored(cellsOf("3o$bo$bo$bo$3o!", {9, 0}), blue));
        const Answer chaos = chaosBefore({word, Rule()}, 3, nullptr, {2});
        QVERIFY(chaos.generations >= 1);
        const Pattern arrived = after(chaos.world, chaos.generations).cells;
        COMPARE_CELLS(recolored(arrived, white), recolored(word, white));
        for (const PlacedCell &cell : arrived.toCells())
            QCOMPARE(redOf(cell.cell) > blueOf(cell.cell), cell.position.x < 5);
    }
};

RAINBOW_TEST(TestFinding, QCoreApplication)
#include "tst_finding.moc"
