#include "core/editing/TextCells.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QGuiApplication>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestText : public QObject
{
    Q_OBJECT

private slots:
    void letteringIsAsHighAsAsked()
    {
        for (const char *words : {"HELLO", "Жизнь Ωmega", "Typography"}) {
            for (const int height : {7, 15, 120}) {
                const Rect bounds = cellsOfText(words, usualTextFont(), height).bounds();
                QCOMPARE(bounds, Rect::centered(bounds.width, height));
                QVERIFY(bounds.width > 3 * height);
            }
        }
    }

    void anLIsAnL()
    {
        const Pattern cells = movedTo(cellsOfText("L", usualTextFont(), 20), {});
        const Coord right = cells.bounds().right();
        QVERIFY(cells.at({1, 1}) && cells.at({1, 18}) && cells.at({right - 1, 18}));
        QVERIFY(!cells.at({right - 1, 1}) && !cells.at({right - 1, 10}));
    }

    void linesStandOneUnderTheOther()
    {
        const Pattern one = cellsOfText("LIFE", usualTextFont(), 15);
        const Pattern two = cellsOfText("LIFE\nLIFE", usualTextFont(), 15);
        QCOMPARE(count(two), 2 * count(one));
        QCOMPARE(two.bounds().width, one.bounds().width);
    }

    void arabicLettersJoin()
    {
        const Rect joined = cellsOfText("بببب", QFont("DejaVu Sans"), 30).bounds();
        const Rect single = cellsOfText("ب", QFont("DejaVu Sans"), 30).bounds();
        QVERIFY(joined.width < 3 * single.width);
    }

    void whatCannotBeDrawnIsNamed()
    {
        const auto made = [](const QString &words, int height) {
            return attempt([&] { return cellsOfText(words, usualTextFont(), height); });
        };
        VERIFY_FAILS(made(" \n", 15), "no letters");
        VERIFY_FAILS(made(QString(1000, 'W'), 1000), "too large");
        VERIFY_FAILS(made(QString(3000, 'W'), 15), "2,000 characters");
        VERIFY_FAILS(made("A", 2), "from 5");
    }
};

RAINBOW_TEST(TestText, QGuiApplication)
#include "tst_text.moc"
