#include "core/editing/Edits.h"
#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/Rle.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Call.h"
#include "core/scripting/Session.h"
#include <QRandomGenerator>

namespace rainbow::script {
namespace {

Rect selectionOf(Session &session)
{
    const Rect area = session.layer().about().selection;
    if (area.isEmpty())
        throw Failure(Tr::tr("nothing is selected"));
    return area;
}

void applyEdit(Session &session, const Edit &edit)
{
    session.layer().apply(edit);
    session.noteChange();
}

void selectArea(Session &session, const Rect &area)
{
    session.layer().about().selection =
        area.isEmpty() ? Rect{} : area.intersected(session.layer().rule().grid().rect());
    session.noteChange();
}

/// Scripts take the first line for the header, as Golly writes it. So the position is left out, and the lines
/// that hold the colours follow the cells.
QByteArray withHeaderFirst(const QByteArray &rle)
{
    const qsizetype ownLines = rle.indexOf('\n') + 1;
    const qsizetype header = rle.indexOf("\nx = ") + 1;
    const qsizetype end = rle.indexOf("!\n", rle.indexOf('\n', header)) + 2;
    return rle.sliced(header, end - header) + rle.sliced(ownLines, header - ownLines) + rle.sliced(end);
}

void copySelection(Session &session, Call &)
{
    const Rect area = selectionOf(session);
    World part = session.layer().world();
    part.cells = cropped(part.cells, area);
    part.generation = 0;
    TextOutput output(maxFileBytes, &session.task, part.cells.population());
    writeRleWithin(area, {part}, output);
    session.host.setClipboard(QString::fromUtf8(withHeaderFirst(output.take())));
}

PatternFile clipboardFile(Session &session)
{
    RuleSearch rules = session.rules();
    rules.known.push_back(session.layer().rule().sharedLaw());
    return orThrow(readPattern(toLua(session.host.clipboard()), {{}, &session.task, rules}));
}

/// With its frame's corner at the origin.
std::pair<Pattern, Rect> clippedCells(Session &session, const PatternFile &file)
{
    if (!file.warnings.isEmpty())
        session.host.say(Tr::tr("warning: %1").arg(file.warnings.join("; ")));
    const Pattern &cells = file.world.cells;
    const Rect frame = file.box.contains(cells.bounds()) ? file.box : cells.bounds();
    return {translated(cells, -frame.topLeft()), frame.translated(-frame.topLeft())};
}

void pasteClipboard(Session &session, Call &call)
{
    const auto mode = static_cast<PasteMode>(call.choice(3, {"or", "copy", "xor", "and"}));
    const PatternFile file = readyToPaste(clipboardFile(session), session.layer().rule());
    const auto [cells, frame] = clippedCells(session, file);
    applyEdit(session, edits::paste(cells, call.point(1), mode, frame));
}

void getClip(Session &session, Call &call)
{
    const PatternFile file = clipboardFile(session);
    const auto [cells, frame] = clippedCells(session, file);
    const Rule &rule = file.statesRule ? file.world.rule : session.layer().rule();
    call.giveNumber(frame.width);
    call.giveNumber(frame.height);
    call.give(CellArray::of(cells, std::max<int>(rule.states(), cells.highestState() + 1),
                            session.resources.memoryBytes));
}

/// About the middle cell, or the one before the middle, as Golly does.
void turnSelection(Session &session, Turn how)
{
    const Rect area = selectionOf(session);
    const Coord slack = (area.width - 1) / 2 - (area.height - 1) / 2;
    const bool isFlip = how == Turn::FlipLeftRight || how == Turn::FlipTopBottom;
    const Rect target = isFlip ? area : Rect{area.x + slack, area.y - slack, area.height, area.width};
    session.layer().requireInside(target);
    applyEdit(session, edits::ofCells({}, [&](const Pattern &cells) {
                  const Pattern part = turned(cropped(cells, area), area, how);
                  return overlaid(erased(cells, area),
                                  translated(part, target.topLeft() - turnedFrame(area, how).topLeft()));
              }));
    selectArea(session, target);
}

void shrinkSelection(Session &session, Call &call)
{
    const Rect used = cropped(session.layer().world().cells, selectionOf(session)).bounds();
    if (!used.isEmpty() || call.flag(1, false))
        selectArea(session, used);
}

void fillAtRandom(Session &session, Call &call)
{
    const double density = static_cast<double>(call.between(1, 1, 100)) / 100;
    const Soup soup{selectionOf(session),
                    density,
                    QRandomGenerator::global()->generate64(),
                    Painting::Single,
                    {{}, {{session.pen}}}};
    applyEdit(session, edits::fill(soup));
}

/// One generation at a time, since whatever crosses the selection's edge is dropped.
void advancePart(Session &session, Call &call)
{
    const Rect area = selectionOf(session);
    const bool isInside = call.between(1, 0, 1) == 0;
    const auto moving = isInside ? cropped : erased;
    const auto staying = isInside ? erased : cropped;
    World part = session.layer().world();
    Layer scratch({0, {part}}, session.resources);
    for (qint64 left = call.integer(2); left > 0; --left) {
        part = scratch.world();
        part.cells = moving(part.cells, area);
        scratch.replace(part);
        scratch.advance(1, {});
        if (session.isStopping())
            session.stop();
    }
    const Pattern moved = moving(scratch.world().cells, area);
    applyEdit(session, edits::ofCells(
                           {}, [&](const Pattern &cells) { return overlaid(staying(cells, area), moved); }));
}

} // namespace

Functions selectionFunctions()
{
    return {
        {"copy", copySelection},
        {"paste", pasteClipboard},
        {"getclip", getClip},
        {"shrink", shrinkSelection},
        {"randfill", fillAtRandom},
        {"advance", advancePart},
        {"cut",
         [](Session &session, Call &call) {
             copySelection(session, call);
             applyEdit(session, edits::clearInside({}, selectionOf(session)));
         }},
        {"clear",
         [](Session &session, Call &call) {
             applyEdit(session, call.integer(1) ? edits::clearOutside(selectionOf(session))
                                                : edits::clearInside({}, selectionOf(session)));
         }},
        {"flip",
         [](Session &session, Call &call) {
             turnSelection(session, call.integer(1) ? Turn::FlipTopBottom : Turn::FlipLeftRight);
         }},
        {"rotate",
         [](Session &session, Call &call) {
             turnSelection(session, call.integer(1) ? Turn::Anticlockwise : Turn::Clockwise);
         }},
        {"select", [](Session &session, Call &call) { selectArea(session, call.rect(1)); }},
        {"getselrect",
         [](Session &session, Call &call) { call.giveRect(session.layer().about().selection); }},
        {"getclipstr", [](Session &session, Call &call) { call.giveText(session.host.clipboard()); }},
        {"setclipstr", [](Session &session, Call &call) { session.host.setClipboard(call.text(1)); }},
    };
}

} // namespace rainbow::script
