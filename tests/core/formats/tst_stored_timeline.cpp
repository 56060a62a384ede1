#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/StoredTimeline.h"
#include "core/formats/io/Compression.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World withBlock(World world, Point place)
{
    world.cells = overlaid(world.cells, recolored(cellsOf("2o$2o!", place), blue));
    return world;
}

PatternFile fileOf(const World &present, const EditHistory &history)
{
    return {present, {}, {}, std::make_shared<EditHistory>(history)};
}

/// An acorn at generation 25, which was edited at 10, and at 40 in a run that has been left behind.
PatternFile editedAcorn()
{
    EditHistory history = EditHistory::startingAt({recolored(cellsOf(acorn), red), Rule()});
    history.edits.push_back({withBlock(after(history.start, 10), {30, 30})});
    World behind = withBlock(after(history.edits.back().world, 30), {-30, 30});
    behind.rule = ruleOf("B36/S23");
    history.leftBehind.push_back({behind});
    return fileOf(after(history.edits.back().world, 15), history);
}

PatternFile opened(const QByteArray &bytes)
{
    PatternFile file = must(readPattern(bytes));
    unpackTimeline(file, nullptr);
    return file;
}

bool haveSameWorlds(const std::vector<Checkpoint> &one, const std::vector<Checkpoint> &other)
{
    return std::ranges::equal(one, other, {}, &Checkpoint::world, &Checkpoint::world);
}

bool isSame(const PatternFile &one, const PatternFile &other)
{
    return one.history && one.world == other.world && one.history->start == other.history->start &&
           haveSameWorlds(one.history->edits, other.history->edits) &&
           haveSameWorlds(one.history->leftBehind, other.history->leftBehind);
}

} // namespace

class TestStoredTimeline : public QObject
{
    Q_OBJECT

private slots:
    void everyFamilyComesBackWithItsStartAndEdits()
    {
        for (int seed = 0; seed < 2 * Dice::familyCount; ++seed) {
            Dice dice(seed);
            const Rule rule = ruleOf(dice.rule(static_cast<Dice::Family>(seed / 2)));
            const auto worldAt = [&](Generation generation) {
                return after({dice.soup(rule), rule, dice.inheritance(rule), generation}, 0, Engine::Auto);
            };
            EditHistory history = EditHistory::startingAt(worldAt(3));
            history.edits.push_back({worldAt(8)});
            history.leftBehind.push_back({worldAt(20)});
            const PatternFile file = fileOf(after(history.edits.back().world, 2, Engine::Auto), history);
            const PatternFile again =
                opened(must(writePattern(seed % 2 ? Format::Rle : Format::Macrocell, file)));
            QVERIFY2(isSame(again, file) && again.dropped.isEmpty(), qPrintable(rule.toString()));
        }
    }

    void aWorldAtItsStartStaysPlain()
    {
        const World start{cellsOf(glider), Rule()};
        QCOMPARE(must(writePattern(Format::Rle, fileOf(start, EditHistory::startingAt(start)))),
                 must(writePattern(Format::Rle, {start})));
    }

    void aWorldThatHasDiedKeepsItsStart()
    {
        const World start{cellsOf("2o!"), Rule()};
        const PatternFile file = fileOf(after(start, 1), EditHistory::startingAt(start));
        for (const Format format : {Format::Rle, Format::Macrocell})
            QVERIFY(isSame(opened(must(writePattern(format, file))), file));
    }

    void onlyTheWindowWritesATimelineBack()
    {
        const PatternFile file = must(readPattern(must(writePattern(Format::Rle, editedAcorn()))));
        QCOMPARE(must(writePattern(Format::Rle, file)), must(writePattern(Format::Rle, {file.world})));
    }

    void aFormatThatCannotHoldItSaysSo()
    {
        VERIFY_SAYS(losses(Format::Plaintext, editedAcorn()).join(' '), "the start and the later edits");
        QCOMPARE(losses(Format::Rle, editedAcorn()), QStringList());
    }

    void withoutTheEditsBetweenItTellsOfNoFalsePast()
    {
        const PatternFile whole = editedAcorn();
        const PatternFile file = opened(must(writePattern(Format::Rle, withEssentialTimeline(whole))));
        QVERIFY(file.history->start == whole.history->start);
        QVERIFY(file.history->lastEdit() == whole.history->lastEdit());
        QCOMPARE(file.history->earliest(), 25);
    }

    void theNewestEditsAreKeptUpToTheLimit()
    {
        const Pattern large = Soup{Rect::centered(1000, 1000)}.cells();
        const auto fitting = static_cast<Generation>(mostBytesOfEditsBetween / large.bytesBeyond({}));
        const Generation last = fitting + 3;
        EditHistory history = EditHistory::startingAt({cellsOf(glider), Rule()});
        for (Generation generation = 1; generation <= last; ++generation)
            history.edits.push_back({{large, Rule(), Inheritance::Average, generation}});
        const PatternFile file = opened(must(writePattern(Format::Rle, fileOf(history.lastEdit(), history))));
        QVERIFY(file.history->start == history.start && file.history->lastEdit() == history.lastEdit());
        QCOMPARE(file.history->earliest(), 3);
    }

    void aWorldThatAnotherProgramChangedStartsThere_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("cells") << QByteArray("!") << QByteArray("3o!");
        QTest::newRow("rule") << QByteArray("rule = B3/S23") << QByteArray("rule = B38/S23");
        QTest::newRow("generation") << QByteArray("Gen=25") << QByteArray("Gen=26");
        QTest::newRow("position") << QByteArray("Pos=-") << QByteArray("Pos=-1");
    }

    void aWorldThatAnotherProgramChangedStartsThere()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const PatternFile file =
            opened(must(writePattern(Format::Rle, editedAcorn())).replace(before, after));
        QVERIFY(!file.history && !file.world.cells.isEmpty());
        VERIFY_SAYS(file.warnings.join(' '), "another program has changed the world");
        VERIFY_SAYS(file.dropped.join(' '), "its start");
    }

    void aTimelineThatIsCutShortIsLeftOutOrTrue()
    {
        const PatternFile whole = editedAcorn();
        const QByteArray text =
            gunzip(QByteArray::fromBase64(packTimeline(whole, nullptr)), nullptr, 1 << 20);
        for (qsizetype length = 0; length < text.size(); ++length) {
            PatternFile file{.world = whole.world, .storedTimeline = gzip(text.left(length)).toBase64()};
            unpackTimeline(file, nullptr);
            QVERIFY(file.history ? file.history->start == whole.history->start : !file.dropped.isEmpty());
        }
    }

    void asManyCommentsAsAreWrittenAreRead()
    {
        PatternFile file{{cellsOf(glider), Rule()}, {{}, {}, QStringList(Notes::mostComments, "c")}};
        QVERIFY(must(readPattern(must(writePattern(Format::Rle, file)))).notes == file.notes);
        file.notes.comments << "one more";
        VERIFY_FAILS(writePattern(Format::Rle, file), "too many comments");
    }

    void version3Opens()
    {
        for (const char *name : {"timeline.rle", "timeline.mc", "timeline.png"})
            QVERIFY2(isSame(opened(contentsOf(dataPath("version3/") + name)), editedAcorn()), name);
    }
};

RAINBOW_TEST(TestStoredTimeline, QCoreApplication)
#include "tst_stored_timeline.moc"
