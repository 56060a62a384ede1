#include "ui/navigation/ViewActions.h"

#include "core/formats/io/Text.h"
#include "ui/widgets/Prompts.h"

#include <QRegularExpression>
#include <QSettings>

namespace rainbow {

ViewActions::ViewActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    zoomIn = actions.add("zoom-in", Tr::tr("Zoom In"), "]", this, &ViewActions::zoomInward);
    zoomOut = actions.add("zoom-out", Tr::tr("Zoom Out"), "[", this, &ViewActions::zoomOutward);
    fit = actions.add("fit", Tr::tr("Fit"), "F", this, [this] { m_workspace.canvas().fit(); });
    actions.add("fit-selection", Tr::tr("Fit the Selection"), "Shift+F", this, &ViewActions::fitSelection);
    follow = actions.addToggle("follow", Tr::tr("Follow the Pattern"), "T", this,
                               [this](bool isOn) { m_workspace.canvas().setFollowing(isOn); });
    goToCoordinate = actions.add("go-to-coordinate", Tr::tr("Go to Coordinate…"), "Ctrl+Shift+G", this,
                                 &ViewActions::askCoordinate);
    grid = actions.addToggle("grid", Tr::tr("Grid Lines"), "G", this, &ViewActions::showGrid);
    // The keys are Golly's.
    for (const auto &[pixels, key] : {std::pair{1, "1"}, {2, "2"}, {4, "4"}, {8, "8"}, {16, "6"}, {32, "3"}})
        addZoom({pixels, 0}, key);
    addPan("Left", Tr::tr("Pan Left"), {1, 0});
    addPan("Right", Tr::tr("Pan Right"), {-1, 0});
    addPan("Up", Tr::tr("Pan Up"), {0, 1});
    addPan("Down", Tr::tr("Pan Down"), {0, -1});
    connect(&workspace.current, &CurrentDocument::lookChanged, this, &ViewActions::refresh);
    connect(&workspace.canvases, &CanvasArea::cameraMoved, this, &ViewActions::refresh);
    refresh();
}

void ViewActions::refresh()
{
    follow->setChecked(m_workspace.canvas().view().followsPattern);
    grid->setChecked(m_workspace.current->look().showsGrid);
}

void ViewActions::zoomInward()
{
    const Camera &camera = m_workspace.canvas().camera();
    m_workspace.canvas().navigator().zoomBy(camera.zoom().pixels > 2 ? 2 : 1, camera.middle());
}

void ViewActions::zoomOutward()
{
    const Camera &camera = m_workspace.canvas().camera();
    m_workspace.canvas().navigator().zoomBy(camera.zoom().pixels > 4 ? -2 : -1, camera.middle());
}

void ViewActions::fitSelection()
{
    Navigator &navigator = m_workspace.canvas().navigator();
    if (const Rect &selection = m_workspace.current->selection(); !selection.isEmpty())
        navigator.jumpTo(selection, navigator.zoomFor(selection));
}

void ViewActions::addZoom(Zoom zoom, const QString &key)
{
    m_workspace.actions.add(QString("zoom-%1").arg(zoom.pixels), Tr::tr("Zoom %1").arg(zoom.toString()), key,
                            this, [this, zoom] {
                                Camera camera = m_workspace.canvas().camera();
                                camera.zoomAbout(camera.middle(), zoom);
                                m_workspace.canvas().navigator().setCamera(camera);
                            });
}

void ViewActions::addPan(const QString &key, const QString &text, QPoint direction)
{
    m_workspace.actions.add("pan-" + key, text, key, this, [this, direction] {
        Navigator &navigator = m_workspace.canvas().navigator();
        if (!m_workspace.canvas().nudge({-direction.x(), -direction.y()}))
            navigator.pan(direction * navigator.camera().size().height() / 10);
    });
    m_workspace.actions.add("nudge-" + key, Tr::tr("%1 by One Cell").arg(text), "Shift+" + key, this,
                            [this, direction] {
                                Navigator &navigator = m_workspace.canvas().navigator();
                                m_workspace.canvas().showKeyCursor();
                                navigator.pan(direction * navigator.camera().zoom().pixels);
                            });
}

void ViewActions::askCoordinate()
{
    const Camera &camera = m_workspace.canvas().camera();
    const Point middle = camera.cellAt(camera.middle());
    askText(&m_workspace.window, Tr::tr("Go to Coordinate"), "x, y",
            QString("%1, %2").arg(middle.x).arg(middle.y),
            [this](const QString &text) { return goToTyped(text); });
}

/// Gives what is wrong with the text, if anything.
QString ViewActions::goToTyped(const QString &text)
{
    static const QRegularExpression separators(R"([\s,;()]+)");
    const Result<> gone = attempt([&] {
        const QStringList words = text.split(separators, Qt::SkipEmptyParts);
        const auto x = parseCoord(viewOf(words.value(0).toUtf8()), 0);
        const auto y = parseCoord(viewOf(words.value(1).toUtf8()), 0);
        if (!x || !y || words.size() != 2)
            throw Failure(Tr::tr("two coordinates expected"));
        m_workspace.canvas().navigator().jumpTo({*x, *y, 1, 1}, m_workspace.canvas().camera().zoom());
    });
    return gone ? QString() : gone.error().message;
}

void ViewActions::showGrid(bool isOn)
{
    Look look = m_workspace.current->look();
    look.showsGrid = isOn;
    m_workspace.current->setLook(look);
    QSettings().setValue("showsGrid", isOn); // For the documents to come.
}

} // namespace rainbow
