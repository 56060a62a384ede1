#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/PaletteFile.h"
#include "core/formats/io/Disk.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace rainbow;
using namespace rainbow::test;

namespace {

PatternFile reopened(Format format, const PatternFile &file, const ReadOptions &options = {})
{
    return must(readPattern(must(writePattern(format, file)), options));
}

PatternFile coloredGlider()
{
    return {{painted(cellsOf(glider, {-7, 4}), Painting::Scatter, Palette::classic(), 3), Rule(),
             Inheritance::Vivid, 12}};
}

} // namespace

class TestWriting : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatKeepsWhatItCan()
    {
        for (unsigned seed = 0; seed < 90; ++seed) {
            Dice dice(seed);
            PatternFile file{{{},
                              ruleOf(dice.rule(static_cast<Dice::Family>(seed % Dice::familyCount))),
                              Inheritance::ofKindAt(seed % 5),
                              Generation{seed} << 40}};
            World &world = file.world;
            world.cells = seed % 30 ? dice.soup(world.rule) : Pattern();
            if (world.rule.grid().isUnbounded())
                world.cells = translated(world.cells, {-(Coord{1} << (seed % 62)), Coord{seed} << 50});
            file.appearance = {Palette::builtIn()[seed % 9], seed, seed * 1000};
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const PatternFile again = reopened(format, file);
                COMPARE_CELLS(again.world.cells, world.cells);
                QVERIFY(again.world == world && again.appearance == file.appearance &&
                        again.warnings.isEmpty() && again.notes.isEmpty());
            }
            COMPARE_CELLS(reopened(Format::Csv, file, {world.rule}).world.cells, world.cells);
            const Pattern live = mapped(
                world.cells, [&](Cell cell) { return world.rule.law().isLive(cell) ? plainCell : deadCell; });
            COMPARE_CELLS(reopened(Format::Life106, file).world.cells, live);
            COMPARE_CELLS(movedTo(reopened(Format::Plaintext, file).world.cells, {}), movedTo(live, {}));
        }
    }

    void rleIsStandard()
    {
        QCOMPARE(must(writePattern(Format::Rle,
                                   {{cellsOf(glider, {-1, 5}), ruleOf("B36/S23"), Inheritance::Average, 7}})),
                 "#CXRLE Pos=-1,5 Gen=7\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n");
        const PatternFile soup{
            {Soup{Rect::centered(300, 200)}.cells(), Rule()}, {}, {Palette::named("spectrum")}};
        for (const QByteArray &line : must(writePattern(Format::Rle, soup)).split('\n'))
            QVERIFY2(line.size() <= 70, line.constData());
        QCOMPARE(
            must(writePattern(
                Format::Csv,
                {{Pattern::fromCells({{{5, 8}, makeCell(0xff)}, {{-3, 7}, makeCell(0xaa55aa)}}), Rule()}})),
            "x,y,color\n-3,7,#aa55aa\n5,8,#0000ff\n");
    }

    void notesStayText()
    {
        PatternFile file = coloredGlider();
        file.notes = {"x = 9, y = 9, rule = B2/S",
                      "<b>Zoë</b> 生命 [code]",
                      {"rainbow:inherit none", "\\rainbow:color ff0000", " rainbow:version 9", "Name: other",
                       "XRLE Pos=5,5", "", "  3o$3o! [/code]", "#P 1 1", "x,y", "OOO",
                       QString("long é ").repeated(3000)}};
        for (const Format format : {Format::Rle, Format::Macrocell, Format::Plaintext, Format::Life106}) {
            const PatternFile again = reopened(format, file);
            QCOMPARE(again.notes.name, file.notes.name);
            QCOMPARE(again.notes.author, file.notes.author);
            QCOMPARE(again.notes.comments, file.notes.comments);
            QCOMPARE(count(again.world.cells), 5);
        }
        file.notes = {"a\n3o!", {}, {"b\rx = 1, y = 1\n9o!", QString("c") + QChar(0)}};
        const PatternFile again = reopened(Format::Rle, file);
        QVERIFY(again.world == file.world);
        QCOMPARE(again.notes.comments, (QStringList{"b", "x = 1, y = 1", "9o!", "c "}));
    }

    void untrustworthyColorsAreDroppedAndReported_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("warning");
        QTest::newRow("cells changed") << QByteArray("bo$2bo$3o!") << QByteArray("o$2bo$3o!") << "changed";
        QTest::newRow("newer") << QByteArray("version 1") << QByteArray("version 4") << "newer";
        QTest::newRow("damaged") << QByteArray("rgb H4sI") << QByteArray("rgb H4sx") << "damaged";
    }

    void untrustworthyColorsAreDroppedAndReported()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, warning);
        const PatternFile file =
            must(readPattern(must(writePattern(Format::Rle, coloredGlider())).replace(from, to)));
        QCOMPARE(count(file.world.cells), 5);
        QVERIFY(file.world.cells.isColorless() && !file.dropped.isEmpty());
        VERIFY_SAYS(file.warnings.join(' '), warning);
    }

    void farApartCellsAndHugeWorldsSaveAtOnce()
    {
        const PatternFile far{{Pattern::fromCells({{{-maxCoord, -maxCoord}, makeCell(red)},
                                                   {{maxCoord, maxCoord}, makeCell(blue)}}),
                               Rule()}};
        for (const Format format : {Format::Rle, Format::Csv, Format::Macrocell})
            COMPARE_CELLS(reopened(format, far).world.cells, far.world.cells);
        VERIFY_SAYS(gollyProblems(Format::Rle, far.world).join(' '), "10^9");
        VERIFY_FAILS(writePattern(Format::Plaintext, far), "too large");

        const PatternFile huge{
            after({painted(cellsOf(gosperGun), Painting::Scatter, Palette::classic(), 1), Rule()},
                  Generation{1} << 40, Engine::HashLife)};
        QVERIFY(reopened(Format::Macrocell, huge).world == huge.world);
        VERIFY_FAILS(writePattern(Format::Rle, huge), "too large");
    }

    void scatteredWorldsSaveAndReopen_data()
    {
        QTest::addColumn<int>("gliders");
        QTest::addColumn<Coord>("reach");
        QTest::addColumn<bool>("fitsRle");
        QTest::newRow("8,000 within 10^9") << 8000 << Coord{1'000'000'000} << true;
        if (!isBrief())
            QTest::newRow("45,000 across the universe") << 45'000 << maxCoord / 2 << false;
    }

    void scatteredWorldsSaveAndReopen()
    {
        QFETCH(int, gliders);
        QFETCH(Coord, reach);
        QFETCH(bool, fitsRle);
        std::mt19937_64 random(1);
        const auto anywhere = [&] { return static_cast<Coord>(random() % (2 * reach)) - reach; };
        const NodePtr block = cellsOf(glider).blocks().front().node;
        std::vector<PlacedBlock> blocks;
        blocks.reserve(gliders);
        for (int i = 0; i < gliders; ++i)
            blocks.push_back({blockCorner({anywhere(), anywhere()}), block});
        const PatternFile file{after({Pattern::fromBlocks(blocks), Rule()}, 1)};
        QVERIFY(reopened(Format::Macrocell, file).world == file.world);
        QCOMPARE(naturalFormat(file.world) == Format::Rle, fitsRle);
        if (!fitsRle)
            VERIFY_FAILS(bytesForPath("far.rle", file), "save it as macrocell");
    }

    void onlyTheExpectedFileIsReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("world.rle");
        writeWholeFile(Destination::fresh(path), "3o!");
        for (const Destination &wrong : {Destination::fresh(path), Destination(path, fingerprintOf("4o!"))})
            QCOMPARE(writePatternFile(wrong, coloredGlider()).error().kind, ErrorKind::Conflict);
        QCOMPARE(contentsOf(path), "3o!");
        QVERIFY(writePatternFile({path, fingerprintOf("3o!")}, coloredGlider()));
    }

    void errorsCarryTheirKind()
    {
        Task cancelled;
        cancelled.cancel();
        QCOMPARE(writePattern(Format::Rle, coloredGlider(), &cancelled).error().kind, ErrorKind::Cancelled);
        QCOMPARE(readPatternFile(dataPath("cases/bad-rule-b9.rle")).error().kind, ErrorKind::BadInput);
        QCOMPARE(readPattern("x = 1, y = 1\n1000000000000000o!").error().kind, ErrorKind::Limit);
        QCOMPARE(readPatternFile(dataPath("missing.rle")).error().kind, ErrorKind::System);
        QVERIFY(failedWith(makeAutomaton(Engine::Tiles, World{cellsOf("90000o!"), Rule()}, {1, 1 << 20}),
                           ErrorKind::Limit));
    }

    void aMacrocellFileOfManyUnlikeSquaresReopens()
    {
        // Nearly solid squares with two holes each, which no other square has in the same places.
        std::vector<PlacedBlock> blocks;
        for (int i = 0; i < 13'000; ++i) {
            BlockDraft draft;
            for (int y = 0; y < blockSide; ++y)
                draft.set(y, ~(Row{y == i / 64 % 60} << i % 64 | Row{y == 63} << i / (64 * 60)), plainCell);
            blocks.push_back({{Coord{i % 128} * blockSide, Coord{i / 128} * blockSide}, draft.finish()});
        }
        const PatternFile file{{Pattern::fromBlocks(blocks), Rule()}};
        QVERIFY(file.world.cells.population() > 50'000'000);
        QCOMPARE(naturalFormat(file.world), Format::Rle);
        QVERIFY(reopened(Format::Macrocell, file).world == file.world);
    }

    void onlyASavedWorldMayPassTheUsualFileSize()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("long.rle"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileBytes + 1));
        VERIFY_FAILS(readPatternFile(file.fileName()), "too large");
        QVERIFY(file.write("#CXRLE") && file.flush());
        VERIFY_FAILS(readPatternFile(file.fileName()), "binary");
        QVERIFY(file.resize(maxWorldFileBytes + 1));
        VERIFY_FAILS(readPatternFile(file.fileName()), "too large");
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("world.rle.gz");
        must(writePatternFile(path, coloredGlider()));

        // A limit on file size stands in for a full disk.
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const Coord side : {100, 200, 900}) {
            const rlimit tight{1000, before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const Result<> saved =
                writePatternFile(path, {{Soup{Rect::centered(side, side)}.cells(), Rule()}});
            setrlimit(RLIMIT_FSIZE, &before);
            QVERIFY(!saved.has_value());
            VERIFY_SAYS(saved.error().message, "cannot be written");
        }
        Task cancelled;
        cancelled.cancel();
        VERIFY_FAILS(writePatternFile(path, {}, &cancelled), "cancelled");
        VERIFY_FAILS(writePatternFile(folder.filePath("missing/world.rle"), {}), "cannot be written");
        QVERIFY(must(readPatternFile(path)).world == coloredGlider().world);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"world.rle.gz"});
    }

    void savedSamplesOpenWhole()
    {
        const World expected = after(
            {Soup{Rect::centered(24, 16), 0.4, 7}.cells(), ruleOf("B36/S23:T40,30"), Inheritance::Vivid}, 9);
        for (const char *name : {"version1/world.rle", "version1/world.mc", "version1/world.png"}) {
            const PatternFile file = must(readPatternFile(dataPath(name)));
            COMPARE_CELLS(file.world.cells, expected.cells);
            QVERIFY(file.world == expected && file.warnings.isEmpty());
            QVERIFY(file.appearance == (Appearance{Palette::classic(), 5}));
        }
    }

    void theVersion1SampleWithALookOpensWhole()
    {
        const PatternFile file = must(readPatternFile(dataPath("version1/look.rle")));
        QCOMPARE(nameOf(file.world.inheritance), "drift:9");
        QVERIFY(file.appearance.cellShape == CellShape::Smooth && file.appearance.glow == 40);
        QVERIFY(file.warnings.isEmpty());
    }

    void aPaletteHasALimitThatAnyOfOursFits()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gpl");
        Palette largest{"Largest", {}};
        for (Color color = 0; color < Palette::maxSwatches; ++color)
            largest.swatches.push_back({color, Swatch::maxWeight});
        must(writePaletteFile(path, largest));
        QVERIFY(must(readPaletteFile(path)) == largest);
        const QByteArray vast = "123456" + QByteArray(24 << 20, ' ');
        VERIFY_FAILS(readPalette(vast, {}), "a palette holds at most 24 MB");
        writeWholeFile(path, vast);
        VERIFY_FAILS(readPaletteFile(path), "a palette holds at most 24 MB");
    }

    void palettesTravelAsGimpFilesAndHexLists()
    {
        const QTemporaryDir folder;
        for (const char *name : {"classic.gpl", "classic.hex"}) {
            must(writePaletteFile(folder.filePath(name), Palette::classic()));
            QVERIFY(must(readPaletteFile(folder.filePath(name))) == Palette::classic());
        }
        const QString path = folder.filePath("list.txt");
        writeWholeFile(path, "; from a web page\r\n#F00, 0x00ff00\r\nFF0000FF\r\n");
        QCOMPARE(must(readPaletteFile(path)).toList(), "ff0000,00ff00,0000ff");
        writeWholeFile(path, "GIMP Palette\n1 2 300\n");
        VERIFY_FAILS(readPaletteFile(path), "line 2");
    }
};

RAINBOW_TEST(TestWriting, QCoreApplication)
#include "tst_writing.moc"
