#include "ui/Document.h"

#include "ui/commands/ValueCommand.h"
#include "ui/commands/WorldCommand.h"

#include <QFileInfo>

namespace rainbow {

Document::Document(Resources resources) : m_simulation(resources)
{
    m_undoStack.setUndoLimit(1000);
    connect(&m_simulation, &Simulation::frameChanged, this, &Document::statusChanged);
    connect(&m_simulation, &Simulation::changed, this, &Document::record);
    connect(&m_simulation, &Simulation::remarked, this, &Document::remarked);
    connect(&m_simulation, &Simulation::failed, this, &Document::remarked);
}

void Document::open(const PatternFile &file, const Opening &opening)
{
    m_simulation.open(file.world, [this, file, opening] {
        m_undoStack.clear();
        m_selectionMoves.clear();
        m_notes = file.notes;
        m_palette = file.appearance.palette.value_or(m_palette);
        Look look = m_look;
        look.afterImages = file.appearance.afterImages.value_or(look.afterImages);
        look.background = file.appearance.background.value_or(look.background);
        setLook(look);
        setSelection({});
        m_path = opening.path;
        m_saved = {opening.isUnsaved ? std::nullopt : std::optional<quint64>(0), m_notes, m_palette};
        emit paletteChanged();
        emit titleChanged();
        emit opened(file.world, opening.cellPixels);
        if (!file.warnings.isEmpty())
            remark(Tr::tr("warning: %1").arg(file.warnings.join('\n')));
        else if (!opening.path.isEmpty() && !file.world.cells.isEmpty() && file.world.cells.isColorless() &&
                 file.world.cells.blockCount() <= Pattern::maxBlocks)
            remark(Tr::tr("This pattern has no colours yet. Repaint gives it some."));
        if (opening.runs)
            m_simulation.setRunning(true);
    });
}

void Document::requestFile(QObject *context,
                           const std::function<void(const PatternFile &, const Scene &)> &use)
{
    m_simulation.requestScene(context, [this, use](const Scene &scene) {
        use({scene.world, m_notes, {m_palette, m_look.afterImages, m_look.background}}, scene);
    });
}

void Document::markSaved(const QString &path, const PatternFile &file, quint64 revision)
{
    m_path = path;
    m_saved = {revision, file.notes, file.appearance.palette.value_or(m_palette)};
    emit titleChanged();
}

QString Document::displayName() const
{
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return m_notes.name.isEmpty() ? Tr::tr("Untitled") : m_notes.name;
}

bool Document::isModified() const
{
    return status().revision != m_saved.revision || m_notes != m_saved.notes || m_palette != m_saved.palette;
}

void Document::editAndSelect(Edit edit, const Rect &selection)
{
    edit.stroke = newStroke();
    m_selectionMoves[edit.stroke] = {m_selection, selection};
    m_simulation.edit(edit);
    setSelection(selection);
}

void Document::record(const Change &change)
{
    const auto move = m_selectionMoves.extract(change.stroke);
    m_undoStack.push(
        new WorldCommand(change, [this, selections = move ? std::optional(move.mapped())
                                                          : std::nullopt](const Moment &moment, bool isUndo) {
            m_simulation.restore(moment);
            if (selections)
                setSelection(isUndo ? selections->first : selections->second);
        }));
    WorldCommand::forgetBeyond(m_undoStack, WorldCommand::memoryLimit);
}

void Document::undo()
{
    m_simulation.whenAtRest([this] {
        if (m_undoStack.canUndo() && m_undoStack.command(m_undoStack.index() - 1)->isObsolete())
            remark(Tr::tr("Earlier steps were forgotten, to save memory."));
        else
            m_undoStack.undo();
    });
}

void Document::redo()
{
    m_simulation.whenAtRest([this] { m_undoStack.redo(); });
}

void Document::setNotes(const Notes &notes)
{
    if (notes != m_notes)
        m_undoStack.push(
            new ValueCommand(Tr::tr("Edit Notes"), m_notes, notes, [this] { emit titleChanged(); }));
}

void Document::setPalette(const Palette &palette)
{
    if (palette != m_palette) {
        m_undoStack.push(new ValueCommand(Tr::tr("Change Palette"), m_palette, palette, [this] {
            emit paletteChanged();
            emit titleChanged();
        }));
    }
}

void Document::setLook(const Look &look)
{
    if (std::exchange(m_look, look) != look)
        emit lookChanged();
}

void Document::setDrawingColor(Color color)
{
    if (std::exchange(m_drawingColor, color) != color)
        emit drawingColorChanged();
}

void Document::setSelection(const Rect &selection)
{
    const Rect inside = selection.intersected(status().rule.grid().rect());
    if (std::exchange(m_selection, inside) != inside)
        emit selectionChanged();
}

void Document::setSpeed(const Speed &speed)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    m_simulation.setSpeed(speed);
    emit speedChanged();
}

} // namespace rainbow
