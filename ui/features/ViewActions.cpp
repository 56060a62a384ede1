#include "core/formats/io/Text.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/features/Features.h"
#include "ui/support/Language.h"
#include "ui/support/Prompts.h"
#include "ui/support/Theme.h"

#include <QRegularExpression>
#include <QSettings>

namespace rainbow {
namespace {

void askCoordinate(const Workspace &workspace)
{
    const Camera &camera = workspace.canvas.camera();
    const Point middle = camera.cellAt(camera.middle());
    askText(&workspace.window, Tr::tr("Go to Coordinate"), "x, y",
            QString("%1, %2").arg(middle.x).arg(middle.y), [=, &camera](const QString &text) {
                static const QRegularExpression separators(R"([\s,;()]+)");
                const Result<> gone = attempt([&] {
                    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
                    const auto x = parseCoord(viewOf(words.value(0).toUtf8()), 0);
                    const auto y = parseCoord(viewOf(words.value(1).toUtf8()), 0);
                    if (!x || !y || words.size() != 2)
                        throw Failure(Tr::tr("two coordinates expected"));
                    workspace.canvas.navigator().jumpTo({*x, *y, 1, 1}, camera.zoom());
                });
                return gone ? QString() : gone.error();
            });
}

void addPreferences(const Workspace &workspace)
{
    Document &document = workspace.document;
    const auto showGrid = [&document](bool isOn) {
        Look look = document.look();
        look.showsGrid = isOn;
        document.setLook(look);
        QSettings().setValue("showsGrid", isOn);
    };
    showGrid(QSettings().value("showsGrid", true).toBool());
    workspace.actions.addToggle("grid", Tr::tr("Grid Lines"), "G", document.look().showsGrid, showGrid);
    workspace.actions.addChoice("theme", Tr::tr("Theme"), {Tr::tr("Dark"), Tr::tr("Light")},
                                QSettings().value("theme") == "light" ? 1 : 0, [](int index) {
                                    QSettings().setValue("theme", index ? "light" : "dark");
                                    applyTheme(index ? "light" : "dark");
                                });
    QStringList codes{""};
    QStringList names{Tr::tr("As the System")};
    for (const auto &[code, name] : Language::available()) {
        codes << code;
        names << name;
    }
    workspace.actions.addChoice(
        "language", Tr::tr("Language"), names, codes.indexOf(QSettings().value("language", "").toString()),
        [codes, &document](int index) {
            QSettings().setValue("language", codes[index]);
            document.remark(Tr::tr("The language changes the next time that Rainbow Life starts."));
        });
}

} // namespace

void addViewActions(const Workspace &workspace)
{
    Actions &actions = workspace.actions;
    Canvas &canvas = workspace.canvas;
    actions.add("zoom-in", Tr::tr("Zoom In"), "]", [&canvas] {
        canvas.navigator().zoomBy(canvas.camera().zoom().pixels > 2 ? 2 : 1, canvas.camera().middle());
    });
    actions.add("zoom-out", Tr::tr("Zoom Out"), "[", [&canvas] {
        canvas.navigator().zoomBy(canvas.camera().zoom().pixels > 4 ? -2 : -1, canvas.camera().middle());
    });
    actions.add("fit", Tr::tr("Fit"), "F", [&canvas] { canvas.fit(); });
    actions.addToggle("follow", Tr::tr("Follow the Pattern"), "T", false,
                      [&canvas](bool isOn) { canvas.setFollowing(isOn); });
    actions.add("go-to-coordinate", Tr::tr("Go to Coordinate…"), "Ctrl+Shift+G",
                [=] { askCoordinate(workspace); });
    const auto addPan = [&](const QString &key, const QString &text, QPoint direction) {
        actions.add("pan-" + key, text, key, [=, &canvas] {
            canvas.navigator().pan(direction * canvas.camera().size().height() / 10);
        });
        actions.add("nudge-" + key, Tr::tr("%1 by One Cell").arg(text), "Shift+" + key,
                    [=, &canvas] { canvas.navigator().pan(direction * canvas.camera().zoom().pixels); });
    };
    addPan("Left", Tr::tr("Pan Left"), {1, 0});
    addPan("Right", Tr::tr("Pan Right"), {-1, 0});
    addPan("Up", Tr::tr("Pan Up"), {0, 1});
    addPan("Down", Tr::tr("Pan Down"), {0, -1});
    addPreferences(workspace);
    actions.add("shortcuts", Tr::tr("Keyboard Shortcuts"), "F1",
                [=] { showShortcuts(&workspace.window, workspace.actions); });
    actions.add("about", Tr::tr("About Rainbow Life"), {}, [=] {
        showAbout(
            &workspace.window, "Rainbow Life " RAINBOW_VERSION,
            Tr::tr("A Game of Life explorer in which every cell inherits its parents' colours. It is free "
                   "software under the MIT licence. Its translations are model-translated."));
    });
}

} // namespace rainbow
