#include "ui/editing/SelectionActions.h"
#include "core/pieces/Phasing.h"

#include "core/editing/Edits.h"

#include <QRandomGenerator>

namespace rainbow {
namespace {

void selectCellsIn(Document &document, const Rect &area)
{
    document.worker().requestScene(&document, [&document, area](const Scene &scene) {
        const Result<Pattern> part = attempt([&] { return cropped(scene.world.cells, area); });
        if (part)
            document.setSelection(part->bounds());
        else
            document.remark(part.error().message);
    });
}

} // namespace

SelectionActions::SelectionActions(const Workspace &workspace, Toolbox &toolbox)
    : m_workspace(workspace), m_toolbox(toolbox)
{
    Actions &actions = workspace.actions;
    selectAll =
        actions.add("select-all", Tr::tr("Select &All"), "Ctrl+A", this, &SelectionActions::selectEveryCell);
    deselect = actions.add("deselect", Tr::tr("Deselect"), "Esc", this, &SelectionActions::escape);
    shrink = actions.add("shrink", Tr::tr("Shrink Selection to Fit"), "S", this,
                         &SelectionActions::shrinkSelection);
    clearInside =
        actions.add("clear-inside", Tr::tr("Clear Inside"), "Del", this, &SelectionActions::clearSelection);
    clearOutside = actions.add("clear-outside", Tr::tr("Clear Outside"), "Shift+Del", this,
                               &SelectionActions::clearTheRest);
    randomFill =
        actions.add("random-fill", Tr::tr("Random Fill"), "Ctrl+5", this, &SelectionActions::fillSelection);
    trace =
        actions.add("trace", Tr::tr("Trace Descendants"), "Ctrl+T", this, &SelectionActions::traceSelection);
    invert = actions.add("invert", Tr::tr("Invert"), "Shift+I", this, [this] {
        editSelection([value = m_workspace.ink.cellIn(*m_workspace.current)](const Rect &area) {
            return edits::invert(area, value);
        });
    });
    advance = actions.add("advance-selection", Tr::tr("Advance Selection or Paste"), "J", this,
                          &SelectionActions::advanceSelection);
    stepPieceBack = actions.add("phase-back", Tr::tr("Step the Paste Back"), "Shift+J", &toolbox.piece(),
                                &FloatingPiece::stepBack);
    advanceRest = actions.add("advance-outside", Tr::tr("Advance Outside"), "Shift+Space", this, [this] {
        editSelection([resources = m_workspace.current->resources()](const Rect &area) {
            return advanceOutside(area, resources);
        });
    });
    connect(&toolbox.piece(), &FloatingPiece::changed, this, &SelectionActions::refresh);
    rotateRight =
        actions.add("rotate-right", Tr::tr("Rotate Clockwise"), ">", this, [this] { turn(Turn::Clockwise); });
    rotateLeft = actions.add("rotate-left", Tr::tr("Rotate Anticlockwise"), "<", this,
                             [this] { turn(Turn::Anticlockwise); });
    flipAcross = actions.add("flip-across", Tr::tr("Flip Left to Right"), "X", this,
                             [this] { turn(Turn::FlipLeftRight); });
    flipDown = actions.add("flip-down", Tr::tr("Flip Top to Bottom"), "Y", this,
                           [this] { turn(Turn::FlipTopBottom); });
    connect(&workspace.current, &CurrentDocument::selectionChanged, this, &SelectionActions::refresh);
    refresh();
}

void SelectionActions::refresh()
{
    for (QAction *action : {shrink, clearInside, clearOutside, randomFill, trace, invert, advanceRest})
        action->setEnabled(!m_workspace.current->selection().isEmpty());
    advance->setEnabled(shrink->isEnabled() || m_toolbox.piece().isFloating());
    stepPieceBack->setEnabled(m_toolbox.piece().isFloating());
}

void SelectionActions::selectEveryCell()
{
    selectCellsIn(*m_workspace.current, Rect::everything());
}

void SelectionActions::shrinkSelection()
{
    Document &document = *m_workspace.current;
    document.withSelection([&document](const Rect &area) { selectCellsIn(document, area); });
}

void SelectionActions::escape()
{
    if (m_toolbox.piece().isFloating())
        m_toolbox.piece().drop();
    else if (m_toolbox.isBorrowed())
        m_toolbox.endLoan();
    else if (m_workspace.window.isFullScreen())
        emit escapedFromFullScreen();
    else
        m_workspace.current->setSelection({});
    m_workspace.canvas().cancelDrag();
}

void SelectionActions::editSelection(const std::function<Edit(const Rect &)> &makeEdit)
{
    Document &document = *m_workspace.current;
    document.withSelection([&document, makeEdit](const Rect &area) {
        if (!area.isEmpty())
            document.edit(makeEdit(area));
    });
}

void SelectionActions::clearSelection()
{
    editSelection([](const Rect &area) { return edits::clearInside(Tr::tr("Clear Inside"), area); });
}

void SelectionActions::clearTheRest()
{
    editSelection(edits::clearOutside);
}

void SelectionActions::fillSelection()
{
    editSelection([&document = *m_workspace.current, &ink = m_workspace.ink](const Rect &area) {
        const Palette palette = Ink::isColorlessIn(document) ? Palette{{}, {{white}}} : document.palette();
        return edits::fill(
            {area, 0.25, QRandomGenerator::global()->generate64(), document.painting(), palette},
            ink.stateIn(document.status().rule));
    });
}

void SelectionActions::traceSelection()
{
    editSelection([color = m_workspace.ink.colorIn(*m_workspace.current)](const Rect &area) {
        return edits::traceDescendants(area, color);
    });
}

void SelectionActions::advanceSelection()
{
    if (m_toolbox.piece().isFloating()) {
        m_toolbox.piece().step();
        return;
    }
    Document &document = *m_workspace.current;
    document.withSelection([&document](const Rect &area) {
        const auto reached = std::make_shared<Rect>(area);
        if (!area.isEmpty())
            document.edit(advanceInside(area, reached, document.resources()));
        document.worker().whenDone([&document, reached] { document.setSelection(*reached); });
    });
}

/// A floating paste turns first; then the selection; and with neither, the whole pattern.
void SelectionActions::turn(Turn how)
{
    if (m_toolbox.piece().isFloating()) {
        m_toolbox.piece().turn(how);
        return;
    }
    Document &document = *m_workspace.current;
    document.withSelection([&document, how](const Rect &area) {
        document.editAndSelect(edits::turn(area, how), turnedFrame(area, how));
    });
}

} // namespace rainbow
