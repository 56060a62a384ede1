// Takes the manual's pictures, by using the real window as its pages describe.

#include "core/formats/Formats.h"
#include "core/library/Presets.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/shell/Theme.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QPlainTextEdit>

#include <cmath>
#include <set>

namespace rainbow::test {
namespace {

class Studio : public Session
{
public:
    explicit Studio(const QDir &folder) : Session(std::nullopt), m_folder(folder)
    {
        window.resize(1120, 700);
        trigger("new");
    }

    /// Of the dialog on top, or else the window.
    void take(const QString &name, int afterMilliseconds = 500)
    {
        workspace.canvases.dismissRemark();
        QTest::qWait(afterMilliseconds);
        settle();
        QWidget *top = isAsking() ? QApplication::activeModalWidget() : &window;
        if (!top->grab()
                 .toImage()
                 .convertToFormat(QImage::Format_RGB32)
                 .save(m_folder.filePath(name + ".webp"), nullptr, 86))
            throw Failure("cannot write " + name);
    }

    void frame(const Rect &area)
    {
        Navigator &navigator = workspace.canvas().navigator();
        navigator.jumpTo(area, Camera::zoomToFit(area, navigator.camera().size(), false));
    }

    void goTo(Generation generation)
    {
        document().worker().pause();
        // In many short runs, so that the timeline has something to plot.
        const Generation last = std::max<Generation>(generation - 12, 0);
        for (int part = 0; part <= 100; ++part) {
            document().worker().seek(last * part / 100);
            settle();
        }
        while (document().status().generation < generation)
            trigger("step");
    }

    void openPreset(const QString &name, Generation generation)
    {
        const Preset &preset = *std::ranges::find(presets(), name, &Preset::name);
        const QSize room = canvas.camera().size() / preset.cellPixels;
        tabs.replace(document(), preset.open({room.width(), room.height()}, 5),
                     {.cellPixels = preset.cellPixels, .isReproducible = true});
        goTo(generation);
    }

    void openPainted(const QString &name)
    {
        PatternFile file = std::ranges::find(libraryEntries(), name, &LibraryEntry::name)->open();
        file.appearance = blankFile().appearance;
        if (file.world.rule.states() == 2)
            file.world.cells = painted(file.world.cells, Painting::Gradient, document().palette(), 1);
        tabs.replace(document(), file, {.isReproducible = true});
        settle();
    }

    void findUntil(const QString &words)
    {
        find<QAbstractButton>("startFinding").click();
        if (!QTest::qWaitFor([&] { return find<QLabel>("findStatus").text().contains(words); }, 60'000))
            throw Failure("nothing was found");
    }

private:
    QDir m_folder;
};

/// The newborn whose parents differ most in red.
Point mostMixed(const Pattern &newborns, const Pattern &before)
{
    const auto spread = [&](const PlacedCell &child) {
        std::set<int> reds;
        for (const PlacedCell &parent :
             cropped(before, Rect::spanning(child.position, child.position).grown(1)).toCells())
            reds.insert(redOf(colorOf(parent.cell)));
        return *reds.rbegin() - *reds.begin();
    };
    return std::ranges::max(newborns.toCells(), {}, spread).position;
}

void firstMinutes(Studio &s)
{
    s.openPreset("Rainbow Patches", 30);
    s.trigger("welcome");
    s.take("welcome");
    s.find<QFrame>("welcome").hide();

    s.tabs.replace(s.document(), blankFile(), {.cellPixels = 12});
    std::vector<Point> loops;
    for (int i = -40; i <= 40; ++i)
        loops.push_back({qRound(0.42 * i - 6 * std::sin(0.32 * i)), qRound(-7 * std::cos(0.32 * i))});
    s.drag(loops);
    s.take("draw");
    s.goTo(12);
    s.take("run");

    s.goTo(11);
    const Pattern before = s.cells();
    s.goTo(12);
    const Point newborn = mostMixed(without(s.cells(), before), before);
    s.frame(Rect::spanning(newborn, newborn).grown(7));
    s.trigger("why");
    s.mouse(QEvent::MouseMove, newborn, Qt::NoButton);
    s.take("why");
    s.trigger("pencil");

    s.frame(Rect::centered(70, 50));
    s.showDock("rule-dock").findChild<QToolButton *>("fold")->setChecked(false);
    s.find<QLineEdit>("ruleText").setFocus();
    s.type("ruleText", "B3/S12345");
    s.goTo(50);
    s.take("rule");
    s.trigger("export-picture");
    s.take("export", 1500);
    s.dialog().reject();
}

void teaching(Studio &s)
{
    s.trigger("lesson-2");
    for (int page = 0; page < 3; ++page)
        s.trigger("next-page");
    s.take("lesson", 1500);
}

void ancestry(Studio &s)
{
    s.openPainted("Gosper glider gun");
    s.goTo(75);
    const Rect bounds = s.cells().bounds();
    s.window.features().ancestry.trace({bounds.x, bounds.bottom() - 2, bounds.width, 3});
    QTest::qWait(1500);
    s.find<QSlider>("ancestryGeneration").setValue(s.find<QSlider>("ancestryGeneration").minimum() * 7 / 8);
    QTest::qWait(1000);
    s.frame(bounds.grown(4));
    s.take("ancestry", 1000);
}

void comparing(Studio &s)
{
    s.openPreset("Classic Rainbow", 0);
    s.trigger("compare");
    for (const int row : {1, 2, 5})
        s.find<QListWidget>("otherInheritances").item(row)->setSelected(true);
    s.dialog().accept();
    s.goTo(30);
    s.take("compare", 1000);
}

void art(Studio &s)
{
    s.openPreset("Acorn", 1500);
    s.frame(Rect::centered(170, 110).translated({-15, 5}));
    s.take("window", 1000);
    s.trigger("looks");
    s.take("looks", 2500);
    s.dialog().reject();
    s.openPreset("Kaleidoscope", 160);
    s.showDock("palette-dock");
    s.take("exposure", 1000);
    s.trigger("presets");
    s.take("presets", 5000);
    s.dialog().reject();
    s.openPainted("Gosper glider gun");
    s.goTo(120);
    s.trigger("solid");
    s.take("solid", 1500);
    s.dialog().reject();
    s.trigger("text");
    s.find<QPlainTextEdit>("words").setPlainText("Ada");
    s.take("text", 1000);
    s.dialog().reject();
}

void building(Studio &s)
{
    s.openPainted("Pentadecathlon");
    s.frame(Rect::centered(56, 36));
    s.window.features().toolbox.beginPaste(recolored(cellsOf(glider), 0xffb02e));
    s.window.features().toolbox.piece().pinAt({-10, -11});
    s.trigger("pan-Left");
    s.take("placing", 1000);
    s.trigger("deselect");

    s.openPainted("Twin bees shuttle");
    s.trigger("identify");
    s.find<QAbstractButton>("periodMap").click();
    s.take("period-map");

    s.openPainted("Beehive");
    s.frame(Rect::centered(30, 20));
    s.document().setSelection(s.cells().bounds().grown(1));
    s.trigger("find-pattern");
    s.find<QSpinBox>("findBack").setValue(2);
    s.findUntil("No smaller one");
    s.take("find-parent");
    s.choose("findKind", s.find<QComboBox>("findKind").count() - 1);
    s.findUntil("Those are all");
    s.take("collisions");
}

void tools(Studio &s)
{
    s.openPreset("Coloured WireWorld", 60);
    s.trigger("fit");
    s.take("wireworld");
    s.openPreset("Acorn", 300);
    s.trigger("search-dock");
    s.find<QPushButton>("toggleSearch").click();
    QTest::qWait(2000);
    s.find<QPushButton>("toggleSearch").click();
    s.take("soup-search", 1500);
}

} // namespace
} // namespace rainbow::test

int main(int argc, char **argv)
{
    using namespace rainbow;
    using namespace rainbow::test;
    const QApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1, "."));
    const Result<> done = contained([&] {
        const Home home;
        applyTheme(Theme::Dark);
        for (const auto scene : {firstMinutes, teaching, ancestry, comparing, art, building, tools}) {
            home.clear();
            Studio studio(folder);
            scene(studio);
        }
    });
    if (!done)
        qCritical("%s", qPrintable(done.error().message));
    return done ? 0 : 1;
}
