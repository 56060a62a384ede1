#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/explorer/ExplorerModel.h"
#include "ui/palettes/PaletteStore.h"
#include "ui/population/PopulationDock.h"
#include "ui/widgets/CardDelegate.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// The view, raised into sight, with Qt's tester watching its model.
QAbstractItemView &tested(Session &s, const char *dock, const char *name)
{
    s.showDock(dock);
    auto &view = s.find<QAbstractItemView>(name);
    new QAbstractItemModelTester(view.model(), &view);
    return view;
}

void clickItem(Session &s, QAbstractItemView &view, int row, int column = 0)
{
    view.scrollTo(view.model()->index(row, column));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, column)).center());
    s.settle();
}

} // namespace

class TestDocks : public QObject
{
    Q_OBJECT

private slots:
    void togglesAndTextFollowEachOther()
    {
        Session s({recolored(cellsOf(glider), red), Rule()});
        QAbstractItemView &counts = tested(s, "rule-dock", "counts");
        clickItem(s, counts, 0, 6);
        QCOMPARE(s.find<QLineEdit>("ruleText").text(), "B36/S23");
        QCOMPARE(s.find<QComboBox>("namedRule").currentText(), "HighLife");
        s.type("ruleText", "125/36");
        QCOMPARE(counts.model()->index(1, 5).data(Qt::CheckStateRole), Qt::Checked);
        s.type("ruleText", "B39/S23");
        VERIFY_SAYS(s.find<QLabel>("problem").text(), "a cell has at most 8 neighbours");
        QCOMPARE(s.world().rule.toString(), "B36/S125");
        s.type("ruleText", "tlife");
        clickItem(s, tested(s, "rule-dock", "arrangements"), 1, 3);
        QCOMPARE(s.world().rule.toString(), "B3/S234q");
        s.choose("neighborhood", 1);
        s.find<QSpinBox>("states").setValue(5);
        QCOMPARE(s.world().rule.toString(), "B3/S234/C5H");
        COMPARE_CELLS(s.cells(), recolored(cellsOf(glider), red));
    }

    void lifeAppearsAsAnEditableKernel()
    {
        Session s;
        QAbstractItemModel &weights = *tested(s, "rule-dock", "weights").model();
        QCOMPARE(weights.index(1, 1).data(), 16);
        QCOMPARE(s.find<QLineEdit>("survivalSums").text(), "18-19");
        weights.setData(weights.index(0, 2), -2);
        QCOMPARE(s.world().rule.toString(), "R1,C2,S18-19,B3,NW010182011001010101");
    }

    void aSmallerGridReportsWhatItCutsOff()
    {
        Session s({cellsOf("o200bo!"), Rule()});
        s.choose("gridShape", static_cast<int>(Grid::Shape::Torus));
        VERIFY_SAYS(s.remark(), ": 1. Undo");
        s.choose("engine", static_cast<int>(Engine::HashLife));
        VERIFY_SAYS(s.find<QLabel>("problem").text(), "unbounded");
        s.choose("engine", static_cast<int>(Engine::Cells));
        s.choose("inheritance", s.find<QComboBox>("inheritance").findText("Quad"));
        QCOMPARE(s.document().status().engineName, "cells");
        QCOMPARE(s.world().inheritance, Inheritance::Quad);
        s.trigger("undo");
        s.trigger("undo");
        QCOMPARE(count(s.cells()), 2);
        QCOMPARE(s.find<QLineEdit>("ruleText").text(), "B3/S23");
    }

    void thePaletteIsEditedSavedAndPainted()
    {
        Session s({cellsOf("30o!"), Rule()});
        QAbstractItemView &view = tested(s, "palette-dock", "swatches");
        s.choose("palettes", 2);
        clickItem(s, view, 1);
        s.find<QToolButton>("remove").click();
        view.model()->setData(view.model()->index(0, 1), 7);
        s.find<QToolButton>("add").click();
        s.find<QColorDialog>().setCurrentColor(QColor(0x123456));
        s.answer();
        QCOMPARE(s.document().palette().toList(), "ff0000*7,0000ff,ffffff,123456");
        s.trigger("save-palette");
        s.answerWithText("../<b>Mine</b>");
        QVERIFY(paletteStore::load() == std::vector{s.document().palette()});
        s.choose("painting", static_cast<int>(Painting::Gradient));
        s.trigger("repaint");
        QCOMPARE(s.cells().at({29, 0}), makeCell(0x123456));
        s.find<QSpinBox>("afterImages").setValue(255);
        QCOMPARE(s.document().look().afterImages, 255);
        s.trigger("export-palette");
        s.answerWithPath(m_home.path("mine.gpl"));
        s.trigger("import-palette");
        s.answerWithPath(m_home.path("mine.gpl"));
        QCOMPARE(paletteStore::load().at(1).swatches, paletteStore::load().at(0).swatches);
    }

    void thePopulationIsPlottedAndExported()
    {
        Session s({recolored(cellsOf(rPentomino), red), Rule()});
        auto &plot = static_cast<PopulationDock &>(*s.showDock("population-dock").widget());
        const QAbstractItemModelTester tester(const_cast<PopulationModel *>(&plot.model()));
        s.trigger("step");
        s.trigger("step");
        QMouseEvent hover(QEvent::MouseMove, plot.rect().bottomRight(), {}, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&plot, &hover);
        QCOMPARE(plot.readout(), "7 at generation 2");
        s.trigger("export-population");
        s.answerWithPath(m_home.path("plot"));
        VERIFY_SAYS(contentsOf(m_home.path("plot.csv")), "grey\n0,5,1.0000,0.0000");
    }

    void thePlotIsEmptyWhereNothingWasSeen()
    {
        Session s({cellsOf("2o$2o!"), Rule()});
        auto &plot = *s.showDock("population-dock").widget();
        const auto isFilledAt = [&](double share) {
            const QImage picture = plot.grab().toImage();
            const int x = 9 + qRound(share * (picture.width() - 19));
            return (picture.pixel(x, picture.height() - 10) & white) != 0x0c0d12;
        };
        s.trigger("step");
        QVERIFY(isFilledAt(0) && isFilledAt(0.3) && isFilledAt(0.7) && isFilledAt(1));
        s.document().worker().step(1000);
        s.settle();
        QVERIFY(isFilledAt(0) && isFilledAt(1));
        QVERIFY(!isFilledAt(0.3) && !isFilledAt(0.7));
    }

    void theCensusKeepsToTheMemoryLimit()
    {
        // As a quadtree, these blocks take next to nothing; as tiles, they take megabytes.
        Pattern blocks = cellsOf("2o$2o!");
        for (Coord side = 128; side <= 4096; side *= 2) {
            blocks = overlaid(blocks, translated(blocks, {side, 0}));
            blocks = overlaid(blocks, translated(blocks, {0, side}));
        }
        Session s(World{blocks, Rule()}, Resources{1, 2 << 20});
        tested(s, "census-dock", "census");
        s.trigger("identify");
        VERIFY_SAYS(s.find<QDockWidget>("census-dock").findChild<QLabel *>("heading")->text(),
                    "memory limit of 2 MB");
    }

    void advancingAPartKeepsToTheMemoryLimit()
    {
        // No engine for a grid of this size fits, so the world can only rest.
        const World world{cellsOf("o5bo!"), ruleOf("R5,C0,M1,S34..58,B34..45,NM:T2000,2000")};
        Session s(world, Resources{1, 1 << 20});
        for (const char *action : {"advance-selection", "advance-outside"}) {
            // What is advanced here is empty, and so the world that results needs no new engine.
            s.document().setSelection(action == QString("advance-outside") ? Rect{0, 0, 7, 1}
                                                                           : Rect{9, 9, 1, 1});
            s.settle();
            s.document().remark("nothing");
            s.trigger(action);
            VERIFY_SAYS(s.remark(), "memory limit of 1 MB");
        }
    }

    void theCensusNamesObjectsAndFliesToThem()
    {
        Session s({cellsOf(rPentomino), Rule()});
        QAbstractItemView &view = tested(s, "census-dock", "census");
        s.trigger("identify");
        QTRY_COMPARE_WITH_TIMEOUT(view.model()->rowCount(), 7, 30'000);
        VERIFY_SAYS(s.find<QLabel>("heading").text(), "settles at generation 1");
        QCOMPARE(view.model()->index(1, 0).data(), "6 × Glider");
        clickItem(s, view, 1);
        QCOMPARE(count(cropped(s.cells(), Rect::centered(7, 7).translated(
                                              s.canvas.camera().cellAt(s.canvas.camera().middle())))),
                 5);
    }

    void theExplorerAdoptsStarsAndGoesBack()
    {
        Session s;
        QAbstractItemView &view = tested(s, "explorer", "explorer");
        QCOMPARE(view.model()->rowCount(), 17);
        QTRY_COMPARE_WITH_TIMEOUT(view.model()->index(0, 0).data(CardDelegate::DetailRole), "explodes",
                                  30'000);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          CardDelegate::starRect(view.visualRect(view.model()->index(5, 0))).center());
        QCOMPARE(ExplorerModel::starredRules(), QStringList{"B36/S23"});
        clickItem(s, view, 5);
        QCOMPARE(s.world().rule.toString(), "B36/S23");
        s.find<QToolButton>("back").click();
        QCOMPARE(s.world().rule.toString(), "B3/S23");
    }

    void aNewSoupFollowsItsDialog()
    {
        Session s;
        s.trigger("new-soup");
        s.find<QSpinBox>("width").setValue(30);
        s.find<QSpinBox>("height").setValue(30);
        s.find<QSpinBox>("seed").setValue(5);
        s.choose("soupSymmetry", static_cast<int>(Symmetry::EightFold));
        s.answer();
        COMPARE_CELLS(s.cells(), (Soup{Rect::centered(30, 30), 0.3, 5, Painting::Patches,
                                       s.document().palette(), Symmetry::EightFold}
                                      .cells()));
    }

    void theLayoutIsRestoredAndReset()
    {
        {
            Session s;
            s.trigger("population-dock");
            s.key(Qt::Key_F11);
            QCOMPARE(s.canvas.size(), s.window.size());
            s.window.close();
            QTRY_VERIFY(s.application.windows().isEmpty());
        }
        Session s;
        QVERIFY(!s.find<QDockWidget>("population-dock").isHidden() &&
                !s.find<QDockWidget>("rule-dock").isHidden());
        s.trigger("reset-layout");
        QVERIFY(s.find<QDockWidget>("population-dock").isHidden());
        QCOMPARE(s.window.size(), QSize(1280, 720));
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestDocks, QApplication)
#include "tst_docks.moc"
