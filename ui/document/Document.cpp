#include "ui/document/Document.h"

#include "ui/document/ValueCommand.h"
#include "ui/document/WorldCommand.h"

#include <QFileInfo>
#include <QSettings>

namespace rainbow {

Palette defaultPalette()
{
    return Palette::named("spectrum").value();
}

Document::Document(const PatternFile &file, const Opening &opening)
    : m_worker({file.world, opening.lineage}, opening.makeEngine), m_origin(opening.origin),
      m_title(opening.title), m_tenure(opening.tenure), m_generation(file.world.generation),
      m_notes(file.notes), m_stated(file.appearance),
      m_palette(file.appearance.palette.value_or(defaultPalette())), m_saved{opening.isUnsaved
                                                                                 ? std::nullopt
                                                                                 : std::optional<quint64>(0),
                                                                             m_notes, m_palette},
      m_look(Look::of(file.appearance)), m_camera(opening.camera), m_firstCellPixels(opening.cellPixels)
{
    m_look.showsGrid = QSettings().value("showsGrid", true).toBool();
    m_look.showsIcons = true;
    m_undoStack.setUndoLimit(1000);
    connect(&m_worker, &WorkerHandle::frameChanged, this, &Document::statusChanged);
    connect(&m_worker, &WorkerHandle::tallied, this, &Document::addTallies);
    connect(&m_worker, &WorkerHandle::changed, this, &Document::record);
    connect(&m_worker, &WorkerHandle::remarked, this, &Document::remark);
    connect(&m_worker, &WorkerHandle::failed, this, [this](const QString &message) { say({message, true}); });
    if (opening.prepare)
        opening.prepare(*this);
    if (opening.runs)
        m_worker.run();
}

QString Document::displayName() const
{
    if (!m_origin.path.isEmpty())
        return QFileInfo(m_origin.path).fileName();
    if (!m_notes.name.isEmpty())
        return m_notes.name;
    return m_title.isEmpty() ? Tr::tr("Untitled") : m_title;
}

void Document::setTitle(const QString &title)
{
    if (std::exchange(m_title, title) != title)
        emit titleChanged();
}

void Document::markSaved(const Origin &origin, const Contents &contents)
{
    m_origin = origin;
    m_diskState = DiskState::Same;
    m_saved = {contents.revision, contents.file.notes,
               contents.file.appearance.palette.value_or(defaultPalette()), contents.file.world.generation};
    if (status().isRunning || status().goal)
        m_generation = std::max(m_generation, m_saved.generation);
    emit titleChanged();
}

bool Document::isModified() const
{
    return m_revision != m_saved.revision || m_notes != m_saved.notes || m_palette != m_saved.palette ||
           m_generation < m_saved.generation || m_diskState == DiskState::Gone;
}

void Document::setDiskState(DiskState state)
{
    if (std::exchange(m_diskState, state) != state)
        emit titleChanged();
}

void Document::keep()
{
    if (std::exchange(m_tenure, Tenure::Kept) != Tenure::Kept)
        emit titleChanged();
}

void Document::setShown(bool isShown)
{
    m_isShown = isShown;
    emit shownChanged();
    m_worker.setShown(isShown);
    if (isShown && m_unseenRemark)
        emit remarked(*std::exchange(m_unseenRemark, {}));
}

void Document::say(const Remark &remark)
{
    if (m_isShown)
        emit remarked(remark);
    else
        m_unseenRemark = remark;
}

void Document::edit(const Edit &edit, const std::function<void()> &succeeded)
{
    keep();
    ++m_editsUnderWay;
    m_worker.edit(edit, [this, succeeded](bool isAllowed) {
        --m_editsUnderWay;
        if (isAllowed && succeeded)
            succeeded();
        if (m_editsUnderWay == 0)
            emit editsFinished();
    });
}

void Document::editAndSelect(Edit change, const Rect &selection)
{
    change.stroke = newStroke();
    m_worker.inTurn([this, change, selection] {
        m_selectionMove = {change.stroke, m_selection, selection};
        edit(change, [this, selection] { select(selection); });
        m_worker.whenDone([this] { m_selectionMove.reset(); });
    });
}

void Document::record(const Change &change)
{
    const bool movesSelection = m_selectionMove && m_selectionMove->stroke == change.stroke;
    const auto goTo = [this, move = movesSelection ? m_selectionMove : std::nullopt](const Moment &moment,
                                                                                     bool isUndo) {
        restore(moment);
        if (move)
            select(isUndo ? move->before : move->after);
    };
    m_undoStack.push(new WorldCommand(change, goTo));
    m_revision = change.after.revision;
    m_generation = change.after.world.generation;
    emit undoChanged();
    emit titleChanged();
}

void Document::restore(const Moment &moment)
{
    m_worker.restore(moment);
    m_revision = moment.revision;
    m_generation = moment.world.generation;
    emit titleChanged();
}

void Document::undo()
{
    emit finishing();
    m_worker.pause();
    m_worker.whenDone([this] {
        if (m_undoStack.canUndo() && m_undoStack.command(m_undoStack.index() - 1)->isObsolete())
            remark(Tr::tr("Earlier steps were forgotten, to save memory."));
        else
            m_undoStack.undo();
        emit undoChanged();
    });
}

void Document::redo()
{
    m_worker.pause();
    m_worker.whenDone([this] {
        m_undoStack.redo();
        emit undoChanged();
    });
}

std::size_t Document::undoBytes() const
{
    return WorldCommand::bytesIn(m_undoStack);
}

void Document::limitUndo(std::size_t bytes)
{
    WorldCommand::forgetBeyond(m_undoStack, bytes);
}

void Document::addTallies(const std::vector<Tally> &tallies)
{
    for (const Tally &tally : tallies)
        m_population.add(tally);
    m_population.forgetAfter(status().furthest);
    emit tallied();
}

void Document::setSelection(const Rect &selection)
{
    m_worker.inTurn([this, selection] { select(selection); });
}

void Document::withSelection(const std::function<void(const Rect &)> &use)
{
    emit finishing();
    m_worker.inTurn([this, use] { use(Rect(m_selection)); });
}

void Document::select(const Rect &selection)
{
    const Rect inside = selection.intersected(status().rule.grid().rect());
    if (std::exchange(m_selection, inside) != inside)
        emit selectionChanged();
}

void Document::setNotes(const Notes &notes)
{
    if (notes == m_notes)
        return;
    keep();
    m_undoStack.push(new ValueCommand(Tr::tr("Edit Notes"), m_notes, notes, [this] { emit titleChanged(); }));
    emit undoChanged();
}

const std::vector<Label> &Document::labels()
{
    const QStringList comments = m_look.showsLabels ? m_notes.comments : QStringList();
    if (std::exchange(m_labelledComments, comments) != comments)
        m_labels = ViewerScript::of(comments).labels;
    return m_labels;
}

void Document::setPalette(const Palette &palette)
{
    if (palette == m_palette)
        return;
    keep();
    m_undoStack.push(new ValueCommand(Tr::tr("Change Palette"), m_palette, palette, [this] {
        emit paletteChanged();
        emit titleChanged();
    }));
    emit undoChanged();
}

void Document::setPaletteInStroke(const Palette &palette, quint64 stroke)
{
    const auto take = [this, before = m_palette, palette](bool isUndo) {
        m_palette = isUndo ? before : palette;
        emit paletteChanged();
        emit titleChanged();
    };
    if (WorldCommand::extend(m_undoStack, stroke, take))
        take(false);
    else
        setPalette(palette);
}

void Document::setLook(const Look &look)
{
    if (std::exchange(m_look, look) == look)
        return;
    sendView();
    emit lookChanged();
}

Appearance Document::appearance() const
{
    Appearance chosen;
    if (m_stated.palette || m_palette != defaultPalette())
        chosen.palette = m_palette;
    if (m_stated.afterImages || m_look.afterImages != 0)
        chosen.afterImages = m_look.afterImages;
    if (m_stated.background || m_look.background != black)
        chosen.background = m_look.background;
    if (m_stated.cellShape || m_look.shape != CellShape::Square)
        chosen.cellShape = m_look.shape;
    if (m_stated.glow || m_look.glow != 0)
        chosen.glow = m_look.glow;
    if (m_look.coloring != Coloring::Automatic)
        chosen.coloring = m_look.coloring;
    return chosen;
}

void Document::setCamera(const Camera &camera)
{
    m_camera = camera;
    sendView();
}

void Document::sendView()
{
    if (m_camera)
        m_worker.setView(*m_camera, m_look);
}

void Document::setSpeed(const Speed &speed)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    m_worker.setSpeed(speed);
    emit speedChanged();
}

void Document::setAllowance(const Allowance &allowance)
{
    m_resources = allowance.resources();
    m_worker.setAllowance(allowance);
}

} // namespace rainbow
