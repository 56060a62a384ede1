#include "ui/autosave/TabSnapshot.h"

#include "core/model/InheritanceKinds.h"
#include "core/scripting/LuaInheritance.h"
#include "ui/document/LookCommand.h"
#include "ui/document/ScriptedOpening.h"

#include <QFileInfo>
#include <QUuid>

namespace rainbow {
namespace {

using Inheritances = QMap<QString, Inheritance>;

/// A document's last snapshot, and what its files were made from.
struct LastSnapshot {
    StoredTab tab{QUuid::createUuid().toString(QUuid::Id128), {}, {}};
    std::shared_ptr<const EditHistory> history;
    Notes notes;
    Appearance appearance;
    Inheritance inheritance = Inheritance::Average;
    NodePtr piece;
};

StoredFilePtr store(const PatternFile &file)
{
    return std::make_shared<StoredFile>(file);
}

template <class History, class Visit>
void forEachWorld(History &history, const Visit &visit)
{
    visit(history.start);
    for (auto &edit : history.edits)
        visit(edit.world);
    for (auto &edit : history.leftBehind)
        visit(edit.world);
}

void snapshotWorld(const Moment &moment, LastSnapshot &last)
{
    StoredTab &tab = last.tab;
    const World &edited = moment.history->edits.back().world;
    const bool isNewHistory = last.history != moment.history;
    if (isNewHistory) {
        tab.edits = store({edited, {}, {}, moment.history});
        tab.recipes.clear();
        forEachWorld(*moment.history, [&tab](const World &world) {
            if (const InheritanceKind &kind = world.inheritance.kind(); !kind.recipe.isEmpty())
                tab.recipes[kind.name] = kind.recipe;
        });
    }
    if (isNewHistory || tab.generation != moment.world.generation)
        tab.present = moment.world.generation == edited.generation ? nullptr : store({moment.world});
    last.history = moment.history;
    tab.start = moment.history->start.generation;
    tab.generation = moment.world.generation;
}

void snapshotNotes(const PatternFile &file, LastSnapshot &last)
{
    if (last.tab.notes && last.notes == file.notes && last.appearance == file.appearance &&
        last.inheritance == file.world.inheritance)
        return;
    last.notes = file.notes;
    last.appearance = file.appearance;
    last.inheritance = file.world.inheritance;
    last.tab.notes = store({{{}, Rule(), last.inheritance}, last.notes, last.appearance});
}

void snapshotPiece(const std::optional<Piece> &piece, LastSnapshot &last)
{
    static const Rule everyState = Rule::parse("B3/S23/C256").value();
    const Pattern cells = piece ? piece->cells : Pattern();
    if (last.piece != cells.root())
        last.tab.pieceCells = cells.isEmpty() ? nullptr : store({{cells, everyState}});
    last.piece = cells.root();
    last.tab.piece = piece.value_or(Piece());
    last.tab.piece.cells = {};
}

/// One that cannot be made again is left out, and reading the tab's files then says so.
Inheritances defineAgain(const QMap<QString, QByteArray> &recipes)
{
    Inheritances defined;
    for (const QString &name : recipes.keys()) {
        const std::optional<Inheritance> known = inheritanceNamed(name);
        const Result<Inheritance> made = attempt([&] {
            const bool isKnown = known && known->kind().recipe == recipes[name];
            return isKnown ? *known : script::defineInheritance(name, recipes[name]);
        });
        if (made)
            defined[name] = *made;
    }
    return defined;
}

Moment loadMoment(const StoredTab &tab, const Inheritances &own, Task *task) noexcept(false)
{
    const Result<PatternFile> edited = attempt([&] { return tab.edits->read(task); });
    if (!edited)
        throw Failure(edited.error().kind,
                      Tr::tr("This tab could not be brought back: %1").arg(edited.error().message));
    EditHistory history = edited->history ? *edited->history : EditHistory::startingAt(edited->world);
    // A later generation is no work, so the tab opens without it if need be.
    World world = edited->world;
    if (tab.present)
        world = attempt([&] { return tab.present->read(task).world; }).value_or(world);
    if (world.generation < history.earliest())
        world = edited->world;
    // Another tab may have given the name another meaning since.
    const auto takeOwn = [&own](World &each) {
        each.inheritance = own.value(nameOf(each.inheritance), each.inheritance);
    };
    takeOwn(world);
    forEachWorld(history, takeOwn);
    return {world, std::make_shared<EditHistory>(std::move(history))};
}

void restoreView(const StoredTab &tab, Document &document)
{
    document.setLook(withAppearanceOf(document.look(), tab.view));
    document.setSelection(tab.selection);
    document.setSowing(tab.sows);
    document.state<SplitPlace>() = tab.split;
    ViewerScript script = ViewerScript::of(document.notes().comments);
    script.fits = false;
    Tour &tour = document.state<Tour>();
    tour = {script, tab.start};
    // A script that only pauses the run cannot disturb anyone.
    tour.isOn = script.stop && !script.loop && !tour.movesCamera();
    document.setSpeed(tour.appliedTo({tab.speed.stepsPerSecond, tab.speed.step}));
}

void restorePiece(const StoredTab &tab, Document &document)
{
    if (!tab.pieceCells)
        return;
    const Result<PatternFile> file = attempt([&] { return tab.pieceCells->read(nullptr); });
    if (!file) {
        document.say({file.error().message, true});
        return;
    }
    Piece piece = tab.piece;
    piece.cells = file->world.cells;
    document.setPiece(piece);
}

/// So that the next snapshot writes none of its files again.
void rememberFiles(const StoredTab &tab, Document &document)
{
    const NodePtr piece = document.piece() ? document.piece()->cells.root() : nullptr;
    document.state<LastSnapshot>() = {
        tab, {}, document.notes(), document.appearance(), document.moment().world.inheritance, piece};
    QObject::connect(&document, &Document::loaded, &document, [&document] {
        auto &last = document.state<LastSnapshot>();
        last.history = document.moment().history;
    });
}

} // namespace

StoredTab snapshotOf(Document &document)
{
    auto &last = document.state<LastSnapshot>();
    if (document.isLoaded())
        snapshotWorld(document.moment(), last);
    snapshotNotes(document.contentsOf(document.moment()).file, last);
    snapshotPiece(document.piece(), last);
    StoredTab &tab = last.tab;
    tab.origin = document.origin();
    tab.title = document.title();
    tab.hasChanges = document.hasChanges();
    tab.isBrowsing = document.tabKind() == TabKind::Preview;
    tab.isCurrent = document.isCurrent();
    // Anything of the user's own comes back at rest, at the generation where it was left.
    tab.runs = tab.isBrowsing && document.status().isRunning;
    tab.camera = View::ofTab(document).camera();
    tab.view = document.look();
    tab.speed = document.speed();
    tab.selection = document.selection();
    tab.split = document.state<SplitPlace>();
    tab.sows = tab.isBrowsing && document.isSowing();
    return tab;
}

bool isSnapshotCurrent(Document &document)
{
    const auto &last = document.state<LastSnapshot>();
    const bool hasSameEdits = !document.isLoaded() || last.history == document.moment().history;
    return hasSameEdits && last.notes == document.notes() && last.appearance == document.appearance() &&
           last.tab.origin == document.origin();
}

StoredTab snapshotOf(const PatternFile &file)
{
    LastSnapshot last;
    const auto start = std::make_shared<const EditHistory>(EditHistory::startingAt(file.world));
    snapshotWorld({file.world, file.history ? file.history : start}, last);
    snapshotNotes(file, last);
    return last.tab;
}

Document &reopen(const StoredTab &tab, Tabs &tabs)
{
    const Inheritances own = defineAgain(tab.recipes);
    const Result<PatternFile> notes = attempt([&] { return tab.notes->read(nullptr); });
    PatternFile standIn = notes.value_or(PatternFile());
    standIn.world = {{}, Rule(), standIn.world.inheritance, tab.generation};
    Origin origin = tab.origin;
    if (!origin.path.isEmpty())
        origin.dropped += notes ? notes->dropped : QStringList{Tr::tr("its name, comments and look")};
    origin.dropped.removeDuplicates();
    QStringList remarks = notes ? notes->warnings : QStringList{notes.error().message};
    if (!tab.remark.isEmpty())
        remarks << tab.remark;

    const auto prepare = [&](Document &document) {
        restoreView(tab, document);
        restorePiece(tab, document);
        rememberFiles(tab, document);
        if (!origin.path.isEmpty() && !QFileInfo::exists(origin.path))
            document.setDiskState(Document::DiskState::Gone);
        if (!remarks.isEmpty())
            document.say({Tr::tr("warning: %1").arg(remarks.join('\n')), true});
    };
    return tabs.open(standIn, {.origin = origin,
                               .title = tab.title,
                               .camera = tab.camera,
                               .tabKind = tab.isBrowsing ? TabKind::Preview : TabKind::Kept,
                               .runs = tab.runs,
                               .isReproducible = true,
                               .hasChanges = tab.hasChanges,
                               .staysBehind = !tab.isCurrent,
                               .load = [tab, own](Task *task) { return loadMoment(tab, own, task); },
                               .prepare = prepare});
}

} // namespace rainbow
