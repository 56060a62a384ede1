#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Interpreter.h"
#include "core/scripting/OverlayUse.h"
#include "tests/support/Worlds.h"
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <thread>

using namespace rainbow;
using namespace rainbow::test;

namespace {

struct TestHost : script::Host {
    script::Layout begin() override { return {{{0, {world}, world}}}; }
    void show(const script::Layout &layout) override { world = layout.layers[layout.current].file.world; }
    void say(const QString &message) override { said = message; }
    void print(const QString &line) override { printed << line; }
    std::optional<QString> ask(const script::Question &question) override
    {
        return answer.isEmpty() ? question.proposal : answer;
    }

    World world;
    QString answer;
    QString said;
    QStringList printed;
    Result<> outcome;
};

TestHost ran(const QString &text, const World &world = {}, const QString &answer = {},
             Resources resources = {})
{
    TestHost host;
    host.world = world;
    host.answer = answer;
    Task task;
    const QTemporaryDir folder;
    host.outcome = script::Interpreter(resources).run(
        {"test.lua", folder.path(), "local g, r = golly(), rainbow() " + text.toUtf8()}, host, task);
    return host;
}

/// What it prints, or its error.
QString outputOf(const QString &text, const World &world = {})
{
    const TestHost host = ran(text, world);
    return host.outcome ? host.printed.join('|').replace('\t', ' ') : host.outcome.error().message;
}

QString gollys(const QString &name)
{
    return QString("dofile([[%1/%2.lua]])").arg(script::gollyScriptFolder(), name);
}

World paintedGlider()
{
    return {painted(cellsOf(glider), Painting::Gradient, Palette::classic(), 1), Rule()};
}

} // namespace

class TestScripts : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_data.path().toUtf8()); }

    /// The answers are Golly 3.3's.
    void functionsAnswerAsInGolly_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &text, const char *expected) {
            QTest::newRow(name) << text << QString(expected);
        };
        const QString states = "g.setrule('345/2/5') g.putcells({0,0,1,1,0,2,2,0,3,3,0,4,4,0,1}) "
                               "g.putcells({0,0,1,1,0,1,2,0,0,3,0,3,5,0,2},0,0,1,0,0,1,'%1') return all()";
        const QString two = "g.putcells({1,0,2,1,0,2,1,2,2,2,10,0,11,0,12,0}) ";
        row("xor", states.arg("xor"), "1,0,3,2,0,3,3,0,4,4,0,1,5,0,2");
        row("not", states.arg("not"), "0,0,3,1,0,3,2,0,4,3,0,1,4,0,1,5,0,2,0");
        row("parse states", "return g.parse('2o$3.o!', 1, 1)", "1,1,1,2,1,1,4,2,1");
        row("parse with no end", "return g.parse(' 2o 2b o', 1, 1)", "1,1,2,1,5,1");
        row("rotate", two + "g.select{-1,-2,4,7} g.rotate(0) return all()",
            "10,0,11,0,12,0,-1,1,-1,2,1,2,-1,3,0,3");
        row("rotated selection", two + "g.select{0,0,13,4} g.rotate(1) return g.getselrect()", "5,-5,4,13");
        row("store and load", "g.store({5,6,7,8}, 'a.rle') return g.load('a.rle')", "0,0,2,2");
        row("steps",
            two + "g.setgen('1,000') g.setgen('+5') g.setbase(3) g.setstep(2) g.step() local a = "
                  "g.getgen(',') g.reset() return {a, g.getgen()}",
            "1,014,1005");
        row("view", "g.setpos('1,234', '-56') g.setmag(2) return {g.getmag(), g.getpos()}", "2,1234,-56");
        row("layers",
            "g.addlayer() g.duplicate() g.setname('q') g.movelayer(2, 0) local n = g.getname(0) g.dellayer() "
            "return {n, g.getlayer(), g.numlayers()}",
            "q,0,2");
    }

    void functionsAnswerAsInGolly()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(
            outputOf(
                "local function all() return g.getcells(g.getrect()) end print(table.concat((function() " +
                text + " end)(), ','))"),
            expected);
    }

    void functionsAnswerAsInGolly5_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << QString(text) << QString(expected);
        };
        row("algorithms", "print(g.numalgos(), g.getalgo(5), g.getalgo(6))", "7 Super RuleLoader");
        row("an algorithm that runs the rule keeps it",
            "g.setrule('B36/S23') g.setalgo('HashLife') print(g.getrule(), g.getbase())", "B36/S23 8");
        row("another takes its own, on the same grid",
            "g.setrule('WireWorld:T8,6') g.setalgo('QuickLife') print(g.getrule())", "B3/S23:T8,6");
        row("RuleLoader keeps LifeHistory",
            "g.setrule('LifeHistory') g.setalgo('RuleLoader') print(g.numstates())", "7");
        row("grids",
            "for _, rule in ipairs{'B3/S23', 'B2/S013V', 'B2/S34H', 'R2,C2,S2,B3,NL'} do g.setrule(rule) "
            "print(g.getgridtype()) end",
            "Square|von Neumann|Hexagonal|Triangular");
        row("sound and scale", "print(g.sound(), g.sound('play', 'a.wav'), g.getscale())", "0 0 1.0");
        row("query", "print(g.query('?', '', 'Left', 'Right', ''))", "Left");
        row("high states", "print(table.concat(g.parse('2pAxB!'), ','))", "0,0,25,1,0,25,2,0,218");
        row("copy",
            "r.setcolor(1, 0, 255) g.select{0,0,2,1} g.copy() print(g.getclipstr():match('^(.-)\\n(.-)\\n'))",
            "x = 2, y = 1, rule = B3/S23 bo!");
        row("drawing state", "g.setoption('drawingstate', 0) print(g.getoption('drawingstate'))", "0");
        row("marks are not empty",
            "g.setrule('LifeHistory') g.setcell(0, 0, 1) g.run(1) g.run(1) print(g.getgen(), g.getpop())",
            "2 1");
        row("stray bytes",
            "local s = '\\xef\\xbb\\xbfé\\xe9𝄞\\xf0\\x80\\xed\\xb2\\x80' g.setclipstr(s) g.setname(s) "
            "io.open(s, 'w'):close() print(g.getclipstr() == s, g.getname() == s, g.getfiles('.')[1] == s) "
            "os.remove(s)",
            "true true true");
        row("rule folder",
            "os.execute('mkdir mine') g.setdir('rules', 'mine') local f = io.open(g.getdir('rules') .. "
            "'Own.rule', 'w') f:write('@RULE Own\\n@TABLE\\nn_states:5\\nneighborhood:Moore\\n"
            "symmetries:none\\n') f:close() g.setrule('Own') print(g.numstates())",
            "5");
    }

    void functionsAnswerAsInGolly5()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(outputOf(text), expected);
    }

    void theSampleScriptsGiveGollysAnswers()
    {
        const auto sample = [](const QString &name) {
            return outputOf(contentsOf(dataPath("scripts/" + name + ".lua")));
        };
        const QStringList calls = sample("golly-calls").split('|');
        QCOMPARE(calls.filter("DIFF"), QStringList());
        QCOMPARE(calls.filter("same").size(), 37);
        QCOMPARE(sample("grid-type"), "Hexagonal");
        QCOMPARE(sample("query"), "Yes");
        QCOMPARE(sample("getfiles-absent"), "nil");
        QCOMPARE(sample("store-generation"), "Gen=5");
        VERIFY_FAILS(ran(contentsOf(dataPath("scripts/failing-inheritance.lua"))).outcome,
                     "the inheritance has failed");
    }

    void aQueryTakesOnlyItsOwnAnswers()
    {
        QCOMPARE(ran("print(g.query('?', ''))", {}, "no").printed, QStringList{"No"});
        VERIFY_FAILS(ran("g.query('?', '', 'A', 'B', '')", {}, "Cancel").outcome, "one of: A, B");
    }

    /// Golly's converters run one generation of a table of their own, and then step the count back.
    void marksCanBeConvertedThroughATable()
    {
        const World start = paintedGlider();
        const TestHost host =
            ran("g.setrule('LifeSuper') g.setcell(1, 0, 3) g.setcell(9, 9, 4) assert(g.getalgo() == 'Super') "
                "local f = io.open(g.getdir('rules') .. 'Unmark.rule', 'w') f:write('@RULE Unmark\\n@TABLE\\n"
                "n_states:26\\nneighborhood:oneDimensional\\nsymmetries:none\\nvar a={0,1,3,4}\\nvar b={a}\\n"
                "3,a,b,1\\n4,a,b,0\\n') f:close() g.setrule('Unmark') g.run(1) g.setrule('Life') "
                "g.setalgo('HashLife') g.setgen('-1')",
                start);
        must(host.outcome);
        QVERIFY(host.world == start);
    }

    void aCopyKeepsItsColorsAndItsRuleFile()
    {
        QCOMPARE(outputOf("g.setrule('WireWorld') g.setcell(1, 0, 3) r.setcolor(1, 0, 77) g.select{0,0,2,1} "
                          "g.cut() g.paste(4, 4, 'or') print(g.getcell(5, 4), r.getcolor(5, 4))"),
                 "3 77");
    }

    void aScriptsBytesReachLuaUnchanged()
    {
        const QString path = m_data.filePath("latin.lua");
        writeWholeFile(path, "print(('\xe9'):byte())");
        TestHost host;
        Task task;
        must(script::Interpreter({}).run(script::Script::fromFile(path, {}), host, task));
        QCOMPARE(host.printed, QStringList{"233"});
    }

    void pathsStartAtTheScriptThatIsRunning()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("it's/lib");
        writeWholeFile(folder.filePath("m.lua"), "return 'outer'");
        writeWholeFile(folder.filePath("it's/m.lua"), "return 'inner'");
        writeWholeFile(folder.filePath("it's/lib/n.lua"), "return 'lib'");
        writeWholeFile(folder.filePath("it's/b.lua"),
                       "package.path = 'lib/?.lua;' .. package.path print((require 'm'), (require 'n'), "
                       "dofile('m.lua'), io.popen('ls lib'):read()) golly().exit()");
        TestHost host;
        Task task;
        const QByteArray text = "local g = golly() require 'm' pcall(g.open, [[it's/b.lua]]) g.continue('') "
                                "print((require 'm'), dofile('m.lua'))";
        must(script::Interpreter({}).run({"a.lua", folder.path(), text}, host, task));
        QCOMPARE(host.printed, (QStringList{"inner\tlib\tinner\tn.lua", "outer\touter"}));
    }

    void aScriptThatNeedsTheOverlayStopsWithOneSentence()
    {
        const QString sentence = "test.lua needs Golly's overlay, which Rainbow Life does not have.";
        QCOMPARE(outputOf("g.ovtable{'fill'}"), sentence);
        QCOMPARE(outputOf("local _, problem = xpcall(g.overlay, debug.traceback, 'create 9 9') "
                          "g.continue(problem) g.overlay('delete')"),
                 sentence);
        QCOMPARE(outputOf("print((pcall(g.overlay, 'create 9 9'))) g.overlay('delete')"), "false");
    }

    void theOverlayIsNoticedWithoutRunning()
    {
        const auto needs = [&](const QString &name, const QByteArray &text) {
            writeWholeFile(m_data.filePath(name), text);
            return script::needsOverlay(m_data.filePath(name));
        };
        QVERIFY(needs("paints.lua", "local gy = golly() local ov = gy.overlay"));
        QVERIFY(needs("borrows.lua", "require('paints')"));
        QVERIFY(!needs("talks.lua", "-- g.overlay\n--[[\ng.ovtable ]] settings.overlay = 1 require 'talks'"));
    }

    void gollysScriptsRunUnchanged()
    {
        if (script::gollyScriptFolder().isEmpty())
            QSKIP("Golly is not installed");
        const std::map<QString, quint64> populations{{"bricklayer", 968},
                                                     {"gun-demo", 2418},
                                                     {"life-integer-gun30", 6759},
                                                     {"p1100-MWSS-gun", 19'528},
                                                     {"pd-glider", 4845}};
        for (const auto &[name, population] : populations)
            QCOMPARE(count(ran(gollys(name)).world.cells), population);

        const World ship = paintedGlider();
        QCOMPARE(ran(gollys("oscar"), ship).said, "Spaceship detected (speed = c/4)");
        QCOMPARE(ran(gollys("density"), ship).said, "Density = 0.555556");
        QVERIFY(ran(gollys("goto"), ship, "1,234").world == after(ship, 1234));
        COMPARE_CELLS(ran("g.select{0,0,3,3} " + gollys("shift"), ship, "5 -7").world.cells,
                      translated(ship.cells, {5, -7}));
        QCOMPARE(count(ran("g.select{0,0,4,4} " + gollys("invert"), ship).world.cells), 11);
        QCOMPARE(count(ran("g.select{0,0,9,6} " + gollys("tile"), ship).world.cells), 30);
        QCOMPARE(count(ran("g.select{0,0,4,4} g.cut() g.select{0,0,12,8} " + gollys("tile-with-clip"), ship)
                           .world.cells),
                 30);
        QCOMPARE(ran("g.select{0,0,8,6} " + gollys("make-torus"), ship).world.rule.toString(), "B3/S23:T8,6");
        if (isBrief())
            return;
        const TestHost meta = ran("g.select{0,0,2,1} " + gollys("metafier"), ship);
        must(meta.outcome);
        QCOMPARE(count(meta.world.cells), 87173);
    }

    void everyExampleDoesItsJob()
    {
        const auto example = [](const QString &name, const World &world) {
            TestHost host = ran(contentsOf(":/scripts/examples/" + name + ".lua"), world);
            must(host.outcome);
            return host;
        };
        QCOMPARE(QDir(":/scripts/examples").count(), 5);
        const Pattern row = Pattern::fromCells(
            {{{-1, 0}, makeCell(red)}, {{0, 0}, makeCell(green)}, {{1, 0}, makeCell(blue)}});
        QCOMPARE(after(example("brightest-parent", {row, Rule()}).world, 1, Engine::Auto).cells.at({0, 1}),
                 makeCell(green));
        QVERIFY(!example("colour-wheel", {cellsOf(gosperGun), Rule()}).world.cells.uniformColor());
        QCOMPARE(example("count-the-ash", {cellsOf(rPentomino), Rule()}).printed.first(), "4\txp2_7");
        const TestHost crash = example("glider-crashes", {});
        VERIFY_SAYS(crash.said, QString::number(count(after(crash.world, 300).cells)));
        QCOMPARE(count(example("ring-of-guns", {}).world.cells), 4 * 36);
    }

    void colorsSurviveCopiesAndTurns()
    {
        const World ship = paintedGlider();
        COMPARE_CELLS(
            ran("g.select{0,0,3,3} g.rotate(0) g.cut() g.paste(9, 9, 'or') g.select{9,9,3,3} g.rotate(1)",
                ship)
                .world.cells,
            translated(ship.cells, {9, 9}));
        COMPARE_CELLS(ran("local c = g.evolve(g.join({}, g.getcells{0,0,3,3}), 4) g.new('') "
                          "g.putcells(g.transform(c, 2, 0))",
                          ship)
                          .world.cells,
                      translated(after(ship, 4).cells, {2, 0}));
        QCOMPARE(
            outputOf("r.setcolor(0, 0, 0x123456) r.setpalette{255} g.setcell(1, 0, 1) g.select{1,0,1,1} "
                     "r.paint('single') print(r.getcolor(0, 0), r.getcolor(1, 0), r.getcolor(2, 0) == nil)"),
            "1193046 255 true");
    }

    void picturesAndAnimationsAreWritten()
    {
        QCOMPARE(outputOf("r.picture('a.png', {width = 90, height = 60}) r.animation('a.gif', {generations = "
                          "4, scale = 2}) print(io.open('a.gif'):read(3), #g.load('a.png'))",
                          paintedGlider()),
                 "GIF 10");
    }

    void anAnimationMovesAndIsMadeToFit()
    {
        const QString film = "local s = {generations = 9, width = 200, glow = 80, camera = '1,1,8:2,2,30'} "
                             "r.animation('a.gif', s) s.maxsize = #io.open('a.gif'):read('a') // 2 ";
        VERIFY_SAYS(outputOf(film + "print(r.animation('b.gif', s))", paintedGlider()), "gives up");
        VERIFY_SAYS(outputOf("r.animation('c.gif', {maxsize = 'big'})"), "such as 5MB");
        VERIFY_SAYS(outputOf("r.animation('c.gif', {camera = '0,0,1'})"), "two views");
    }

    void errorsNameFileLineAndCause()
    {
        VERIFY_SAYS(outputOf("\n\ng.setcell(0, 'x', 1)"),
                    "test.lua:3: g.setcell: argument 2 must be a whole number");
        VERIFY_SAYS(outputOf("\ng.clone()"), "test.lua:2: g.clone: Rainbow Life does not have");
        VERIFY_SAYS(outputOf("g.geturl('page', 'file')"), "uses no network");
        VERIFY_SAYS(outputOf("\ng.open('missing.rle')"), "test.lua:2: g.open:");
        VERIFY_SAYS(outputOf("\nx = = 1"), "test.lua:2:");
        QCOMPARE(outputOf("print(1) os.exit() print(2)"), "1");
        QCOMPARE(count(ran("g.setcell(0, 0, 1) error('no')").world.cells), 1);
    }

    void compiledLuaIsRefusedByName()
    {
        TestHost host;
        Task task;
        VERIFY_FAILS(script::Interpreter(Resources{}).run({"test.lua", {}, "\033LuaT"}, host, task),
                     "test.lua: this is compiled Lua");
    }

    void memoryIsLimited()
    {
        VERIFY_FAILS(ran("local t = {} for i = 1, 1e9 do t[i] = i end", {}, {}, {1, 16 << 20}).outcome,
                     "memory limit");
        VERIFY_FAILS(ran("for i = 1, 1e9 do g.setcell(i * 100, 0, 1) end", {}, {}, {1, 16 << 20}).outcome,
                     "memory limit");
    }

    void anyLoopCanBeStopped()
    {
        for (const char *loop :
             {"while true do end", "while true do pcall(function() while true do end end) end",
              "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
              "g.select{0,0,99,99} g.randfill(40) g.setrule('B2/S') g.run(1 << 40)",
              "while true do pcall(g.sleep, 1e9) g.continue('') end"}) {
            TestHost host;
            Task task;
            const std::jthread stopper([&] {
                QThread::msleep(100);
                task.cancel();
            });
            QVERIFY2(failedWith(script::Interpreter({}).run({"loop", {}, "g = golly() " + QByteArray(loop)},
                                                            host, task),
                                ErrorKind::Cancelled),
                     loop);
        }
    }

    void anInheritanceOutlivesItsScriptAndIsOnlyNamed()
    {
        const World world =
            ran("local max, mask = math.max, {0xff00ff} local function masked(c) return c & mask[1] end "
                "r.inheritance('masked', function(p) return masked(max(table.unpack(p))) end)",
                {cellsOf("3o!"), Rule()})
                .world;
        QCOMPARE(after(world, 1, Engine::Auto).cells.at({1, 1}), makeCell(0xff00ff));
        QByteArray saved = must(writePattern(Format::Rle, {after(world, 1, Engine::Auto)}));
        QVERIFY(saved.contains("inherit masked") && !saved.contains("function"));
        const PatternFile elsewhere = must(readPattern(saved.replace("masked", "absent")));
        QCOMPARE(elsewhere.world.cells.at({1, 1}), makeCell(0xff00ff));
        VERIFY_SAYS((elsewhere.warnings + elsewhere.dropped).join(' '), "not known here");

        VERIFY_SAYS(outputOf("r.inheritance('average', function() return 0 end)"), "a name of its own");
        VERIFY_SAYS(outputOf("r.inheritance('slow', function() while true do end end)"), "million steps");
        VERIFY_SAYS(outputOf("r.inheritance('picky', function(p) return p[1] ~= 0xffffff and 1 end) g.run(5)",
                             {cellsOf("3o!"), Rule()}),
                    "must return a colour");
    }

    void anInheritanceFailsOnlyTheRunThatMeetsTheFailure()
    {
        const World picky = ran("r.inheritance('picky', function(p) return p[1] ~= 0xffffff and 1 end)",
                                {cellsOf("3o!"), Rule()})
                                .world;
        const auto automaton = must(makeAutomaton(Engine::Auto, picky, {}));
        VERIFY_FAILS(automaton->advance(1), "must return a colour");
        QVERIFY(automaton->world() == picky);
        must(automaton->load(recolored(picky.cells, red)));
        must(automaton->advance(1));
        QCOMPARE(automaton->snapshot().at({1, 1}), makeCell(1));
    }

    void anInheritanceCannotHideItsStepsInALibrary()
    {
        // Each would end by itself, after some hundred million steps.
        for (const QString work : {"string.find(('a'):rep(40), ('a-'):rep(6) .. 'b')",
                                   "string.rep('', 100000000)", "table.move({}, 1, 50000000, 2)"})
            VERIFY_SAYS(outputOf("r.inheritance('slow', function() " + work + " return 1 end)"),
                        "million steps");
        QCOMPARE(outputOf("r.inheritance('red', function(p) return "
                          "tonumber(('%06x'):format(p[1]):match('^(%x+)%x%x%x%x$'), 16) end)"),
                 "");
    }

    void otherProgramsGiveTheirStatus()
    {
        QCOMPARE(outputOf("print(os.execute('exit 3')) print(os.execute('true')) print(os.execute())"),
                 "nil exit 3|true exit 0|true");
    }

private:
    QTemporaryDir m_data;
};

RAINBOW_TEST(TestScripts, QCoreApplication)
#include "tst_scripts.moc"
