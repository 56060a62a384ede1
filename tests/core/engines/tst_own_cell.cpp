#include "core/cells/RainbowLife.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

// The example in docs/own-cell-class.md.
class ContraryCell : public RainbowLifeCell
{
public:
    using RainbowLifeCell::RainbowLifeCell;

protected:
    Color NewbornColor() const override { return Totals().average() ^ white; }
};

} // namespace

class TestOwnCell : public QObject
{
    Q_OBJECT

private slots:
    void newbornsTakeTheOppositeColor()
    {
        const Cell parent = makeCell(red);
        const Cell child = makeCell(rgb(0, 255, 255));
        RainbowLifeOf<ContraryCell> game;
        QVERIFY(game.load(Pattern::fromCells({{{-1, 0}, parent}, {{0, 0}, parent}, {{1, 0}, parent}})));
        QVERIFY(game.advance(1));
        COMPARE_CELLS(game.snapshot(),
                      Pattern::fromCells({{{0, -1}, child}, {{0, 0}, parent}, {{0, 1}, child}}));
    }

    void documentationShowsThisClass()
    {
        const QByteArray page = contentsOf(RAINBOW_SOURCE_DIR "/docs/own-cell-class.md");
        const qsizetype start = page.indexOf("class ContraryCell");
        QVERIFY(start >= 0);
        const QByteArray example = page.mid(start, page.indexOf("};", start) - start);
        QVERIFY(contentsOf(RAINBOW_SOURCE_DIR "/tests/core/engines/tst_own_cell.cpp").contains(example));
    }
};

QTEST_GUILESS_MAIN(TestOwnCell)
#include "tst_own_cell.moc"
