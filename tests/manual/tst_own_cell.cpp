#include "core/cells/RainbowLife.h"
#include "core/formats/Formats.h"
#include "core/model/InheritanceKinds.h"
#include "tests/ui/support/Session.h"

#include <QComboBox>
#include <QImageReader>
#include <QProcess>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr Color cyan = 0x00ffff;

World redBlinker()
{
    return {Pattern::fromCells({{{-1, 0}, makeCell(red)}, {{0, 0}, makeCell(red)}, {{1, 0}, makeCell(red)}}),
            Rule()};
}

/// What it says on standard error.
QString run(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.exitCode() == 0 ? process.readAllStandardError() : "failed";
}

} // namespace

class TestOwnCell : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void theManualsProgramStartsWithAFifthOfItsCells()
    {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/own-program", QStringList());
        QVERIFY(program.waitForFinished() && program.exitCode() == 0);
        const QByteArrayList words = program.readAll().split(' ');
        QVERIFY2(std::abs(words.at(0).toInt() - 2000) < 150, words.at(0));
        const Soup soup{.area = Rect::centered(100, 100), .density = 0.2};
        QCOMPARE(words.at(8).toULongLong(), count(after({soup.cells(), Rule()}, 50).cells));
    }

    void itJoinsTheWindow()
    {
        Session s(redBlinker());
        s.choose("inheritance", s.find<QComboBox>("inheritance").findText("Contrary"));
        s.trigger("step");
        QCOMPARE(colorOf(s.cells().at({0, 1})), cyan);
        QCOMPARE(s.document().status().engineName, "cells");

        s.document().worker().step(20);
        const World later = s.world();
        s.trigger("clear");
        s.trigger("undo");
        QVERIFY(s.world() == later);
        s.document().worker().seek(1);
        QCOMPARE(colorOf(s.cells().at({0, 1})), cyan);

        s.trigger("save");
        s.answerWithPath(m_home.path("own.rle"));
        VERIFY_SAYS(contentsOf(m_home.path("own.rle")), "rainbow:inherit contrary");
        QVERIFY(must(readPatternFile(m_home.path("own.rle"))).world == s.world());
    }

    void itJoinsTheCommandLine()
    {
        must(writePatternFile(m_home.path("in.rle"), {redBlinker()}));
        QCOMPARE(run(QCoreApplication::applicationDirPath() + "/contrary-cli",
                     {"run", m_home.path("in.rle"), "--inherit", "contrary", "-g", "1", "--scale", "1", "-o",
                      m_home.path("out.rle"), "-o", m_home.path("out.gif")}),
                 "");
        const World world = must(readPatternFile(m_home.path("out.rle"))).world;
        QCOMPARE(nameOf(world.inheritance), "contrary");
        QImageReader gif(m_home.path("out.gif"));
        gif.read();
        QCOMPARE(gif.read().pixel(1, 0) & white, cyan);

        // A program that lacks the class keeps the colours.
        VERIFY_SAYS(run(RAINBOW_BIN_DIR "/rainbowlife-cli",
                        {"run", m_home.path("out.rle"), "-o", m_home.path("plain.rle")}),
                    "contrary");
        COMPARE_CELLS(must(readPatternFile(m_home.path("plain.rle"))).world.cells, world.cells);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestOwnCell, QApplication)
#include "tst_own_cell.moc"
