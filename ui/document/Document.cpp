#include "ui/document/Document.h"

#include "core/formats/Reading.h"
#include "core/library/Presets.h"
#include "ui/document/LookCommand.h"
#include "ui/document/ValueCommand.h"
#include "ui/document/WorldCommand.h"

#include <QFileInfo>
#include <QSettings>

namespace rainbow {
namespace {

Moment firstMomentOf(const PatternFile &file)
{
    if (file.history)
        return {file.world, file.history};
    return {file.world, std::make_shared<EditHistory>(EditHistory::startingAt(file.world))};
}

bool isBlank(const PatternFile &file)
{
    return file.world == World() && !file.history && file.notes.isEmpty() && file.appearance == Appearance();
}

} // namespace

Palette defaultPalette()
{
    static const Palette palette = Palette::named("spectrum").value();
    return palette;
}

PatternFile blankFile()
{
    return {World(), {}, presets().front().appearance};
}

Document::Document(const PatternFile &file, const Opening &opening)
    : m_moment(firstMomentOf(file)), m_isLoaded(!opening.load), m_worker(m_moment, opening.makeEngine),
      m_origin(opening.origin), m_title(opening.title), m_tabKind(opening.tabKind), m_notes(file.notes),
      m_stated(file.appearance), m_palette(file.appearance.palette.value_or(defaultPalette())),
      m_look(Look::of(file.appearance))
{
    const bool existsElsewhere = !m_origin.path.isEmpty() || opening.isReproducible || isBlank(file);
    if (existsElsewhere && !opening.hasChanges)
        m_saved = version();
    m_look.showsGrid = QSettings().value("showsGrid", true).toBool();
    m_look.showsIcons = true;
    m_undoStack.setUndoLimit(1000);
    connect(&m_worker, &WorkerHandle::frameChanged, this, &Document::followWorker);
    connect(&m_worker, &WorkerHandle::tallied, this, &Document::addTallies);
    connect(&m_worker, &WorkerHandle::changed, this, &Document::record);
    connect(&m_worker, &WorkerHandle::remarked, this, [this](const QString &message) {
        // They would speak of the sowings as the user's edits.
        if (!isOnlySown())
            remark(message);
    });
    connect(&m_worker, &WorkerHandle::failed, this, [this](const QString &message) { say({message, true}); });
    connect(&m_worker, &WorkerHandle::loaded, this, &Document::takeLoaded);
    if (opening.load)
        m_worker.loadWhenNeeded(opening.load);
    if (opening.prepare)
        opening.prepare(*this);
    if (opening.runs)
        m_worker.run();
}

void Document::followWorker()
{
    emit statusChanged();
    const std::pair now(revision(), status().generation);
    if (m_announced == now)
        return;
    m_announced = now;
    emit worldChanged();
}

void Document::takeLoaded(const Moment &moment)
{
    m_moment = moment;
    m_isLoaded = true;
    emit loaded();
}

void Document::catchUp(const std::function<void()> &then)
{
    m_worker.tryScene(this, [this, then](const Result<Scene> &scene) {
        if (scene)
            m_moment = *scene;
        then();
    });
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
    m_saved = Version{contents.revision, contents.file.notes, contents.file.appearance};
    emit titleChanged();
}

bool Document::isModified() const
{
    const bool hasPlacedPiece = m_piece && !m_piece->followsPointer;
    return hasChanges() || hasPlacedPiece || m_diskState != DiskState::Same;
}

void Document::setDiskState(DiskState state)
{
    if (state != DiskState::Same)
        keep();
    if (std::exchange(m_diskState, state) != state)
        emit titleChanged();
}

void Document::keep()
{
    setSowing(false);
    if (std::exchange(m_tabKind, TabKind::Kept) != TabKind::Kept)
        emit titleChanged();
}

void Document::setCurrent(bool isCurrent)
{
    m_isCurrent = isCurrent;
    if (!m_isInSplit)
        followShown();
    if (!isCurrent)
        return;
    if (const std::optional<Remark> unseen = std::exchange(m_unseenRemark, {}))
        emit remarked(*unseen);
}

void Document::setInSplit(bool isInSplit)
{
    if (std::exchange(m_isInSplit, isInSplit) != isInSplit && !m_isCurrent)
        followShown();
}

void Document::followShown()
{
    emit shownChanged();
    m_worker.setShown(isShown());
}

void Document::setSowing(bool isSowing)
{
    m_wasSown = m_wasSown || isSowing;
    if (std::exchange(m_isSowing, isSowing) != isSowing)
        emit sowingChanged();
}

void Document::say(const Remark &remark)
{
    if (isShown())
        emit remarked(remark);
    else
        m_unseenRemark = remark;
}

void Document::edit(const Edit &edit, const std::function<void()> &succeeded)
{
    keep();
    emit editing();
    submit(edit, succeeded);
}

void Document::submit(const Edit &edit, const std::function<void()> &succeeded)
{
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
    m_moment = change.after;
    emit undoChanged();
    emit titleChanged();
}

void Document::restore(const Moment &moment)
{
    m_worker.restore(moment);
    m_moment = moment;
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

void Document::setPiece(const std::optional<Piece> &piece)
{
    const bool wasModified = isModified();
    m_piece = piece;
    emit pieceChanged();
    if (isModified() != wasModified)
        emit titleChanged();
}

void Document::setNotes(const Notes &notes)
{
    if (notes == m_notes)
        return;
    if (notes.comments.size() > Notes::mostComments) {
        remark(tooManyComments());
        return;
    }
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

void Document::swapPalette(const Palette &palette, std::optional<Painting> painting)
{
    // An earlier swap may not have brought its palette yet.
    m_worker.whenDone([this, palette, painting] {
        if (palette.swatches == m_palette.swatches) {
            setPalette(palette);
            return;
        }
        Edit swap = edits::swapPalette(m_palette, palette, painting);
        swap.stroke = newStroke();
        // Marks and wires keep the colours of their states, and an empty world has nothing to show.
        if (!status().showsStateColors && status().population > 0)
            edit(swap);
        m_worker.whenDone([this, palette, stroke = swap.stroke] { setPaletteInStroke(palette, stroke); });
    });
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
    const Look before = withAppearanceOf(m_look, look);
    if (before == look) {
        showLook(look);
        return;
    }
    keep();
    m_look = before;
    m_undoStack.push(new LookCommand(
        before, look, [this](const Look &other) { showLook(withAppearanceOf(other, m_look)); }));
    emit undoChanged();
}

void Document::setLookInStroke(const Look &look, quint64 stroke)
{
    const auto take = [this, before = m_look, look](bool isUndo) {
        showLook(withAppearanceOf(isUndo ? before : look, m_look));
    };
    if (WorldCommand::extend(m_undoStack, stroke, take))
        take(false);
    else
        setLook(look);
}

void Document::showLook(const Look &look)
{
    if (std::exchange(m_look, look) == look)
        return;
    emit lookChanged();
    emit titleChanged();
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
    if (m_look.exposure != 0)
        chosen.exposure = m_look.exposure;
    if (m_look.finish != Finish::Natural)
        chosen.finish = m_look.finish;
    if (m_look.coloring != Coloring::Automatic)
        chosen.coloring = m_look.coloring;
    return chosen;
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
