#include "ui/split/SplitActions.h"

#include "core/editing/Edits.h"
#include "core/render/Lettering.h"
#include "ui/document/ScriptedOpening.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {

namespace {

bool isUntouchedCopy(Document *document)
{
    const bool hasFile = !document->origin().path.isEmpty();
    return document->state<SplitPlace>().isCompared && !hasFile && !document->isModified() &&
           !document->hasEditsUnderWay() && document->jobs().isIdle();
}

} // namespace

SplitActions::SplitActions(const Workspace &workspace)
    : m_workspace(workspace), m_lockstep(workspace), m_differences(workspace, m_lockstep)
{
    Actions &actions = workspace.actions;
    compare = actions.add("compare", Tr::tr("Compare…"), "Ctrl+M", this, &SplitActions::askToCompare);
    oneView = actions.add("one-view", Tr::tr("One View"), "Ctrl+1", this, &SplitActions::showOne);
    twoViews = actions.add("two-views", Tr::tr("Two Views"), "Ctrl+2", this, [this] { showSeveral(2); });
    fourViews = actions.add("four-views", Tr::tr("Four Views"), "Ctrl+4", this, [this] { showSeveral(4); });
    link = actions.addToggle("link-views", Tr::tr("Link Views"), {}, &split(), &Split::setLinked);
    overlay = actions.addToggle("overlay-views", Tr::tr("Differences"), {}, &split(), &Split::setOverlaid);
    nextView = actions.add("next-view", Tr::tr("Next View"), "F7", this, &SplitActions::activateNext);
    setLayout(rowOf({wordButton(link), wordButton(overlay), wordButton(oneView)}));
    layout()->setContentsMargins(0, 0, 0, 2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&workspace.canvases, &CanvasArea::arranged, this, &SplitActions::refresh);
    connect(&split(), &Split::dismissed, this, [this](Document &document) { closeCopies({&document}); });
    refresh();
}

void SplitActions::refresh()
{
    const bool isSplit = split().isShown();
    setVisible(isSplit);
    for (QAction *action : {oneView, link, nextView})
        action->setEnabled(isSplit);
    overlay->setEnabled(isSplit && split().documents().size() == 2);
    link->setChecked(isSplit && split().isLinked());
    const auto isCopy = [](Document *document) { return document->state<SplitPlace>().isCompared; };
    oneView->setText(std::ranges::any_of(split().documents(), isCopy) ? Tr::tr("End Comparison")
                                                                      : Tr::tr("One View"));
    overlay->setChecked(isSplit && split().isOverlaid());
}

void SplitActions::showOne()
{
    const QList<Document *> before = split().documents();
    const Camera camera = m_workspace.canvas().camera();
    View::ofTab(*m_workspace.current).setCamera(camera);
    if (m_original && m_workspace.tabs.all().contains(m_original) && isUntouchedCopy(&*m_workspace.current))
        m_workspace.tabs.setCurrent(*m_original);
    split().set({});
    closeCopies(before);
    m_workspace.canvas().setFocus();
}

/// The present views, then the tabs after the current one, and then the current one again.
void SplitActions::showSeveral(int count)
{
    const QList<Document *> &all = m_workspace.tabs.all();
    Document *current = &*m_workspace.current;
    const bool wasShown = split().isShown();
    QList<Document *> members = wasShown ? split().members().mid(0, count) : QList{current};
    if (!members.contains(current))
        members.last() = current;
    for (qsizetype step = 1; step < all.size() && members.size() < count; ++step) {
        if (Document *next = all[(all.indexOf(current) + step) % all.size()]; !members.contains(next))
            members << next;
    }
    members.resize(count, current);
    if (!wasShown)
        split().setLinked(false);
    split().set(members);
}

void SplitActions::activateNext()
{
    const QList<Canvas *> all = m_workspace.canvases.all();
    m_workspace.canvases.activate(*all[(all.indexOf(&m_workspace.canvas()) + 1) % all.size()]);
}

void SplitActions::askToCompare()
{
    Document &original = *m_workspace.current;
    emit original.finishing();
    // The colours of a preset that has run for a while are mixed already, and its start shows more.
    auto *dialog = new CompareDialog(original.status().rule, original.status().inheritance,
                                     original.tabKind() == TabKind::Preview, &m_workspace.window);
    connect(dialog, &QDialog::accepted, &original, [this, dialog, &original] {
        original.worker().requestScene(this, [this, &original, variants = dialog->variants(),
                                              usesStart = dialog->usesStart()](const Scene &scene) {
            const PatternFile file{usesStart ? scene.history->start : scene.world, {}, original.appearance()};
            const Result<> opened = attempt([&] { openCopies(original, file, orThrow(variants)); });
            if (!opened)
                original.remark(opened.error().message);
        });
    });
    present(dialog);
}

void SplitActions::openCopies(Document &original, const PatternFile &file,
                              const std::vector<CompareDialog::Variant> &variants)
{
    std::vector<PatternFile> files;
    for (const CompareDialog::Variant &variant : variants) {
        World world = file.world;
        edits::setRule(variant.rule).apply(world);
        world.inheritance = variant.inheritance;
        if (variant.inheritance == Inheritance::None)
            world.cells = recolored(world.cells, white);
        files.push_back({world, {}, file.appearance});
    }
    const auto prepare = [&original](Document &copy) {
        copy.state<SplitPlace>().isCompared = true;
        copy.setLook(original.look());
        copy.setSpeed({original.speed().stepsPerSecond, original.speed().step});
    };
    // A blank tab would give way to the first copy.
    if (original.tabKind() == TabKind::Placeholder)
        original.keep();
    const QList<Document *> before = split().documents();
    // Each view is smaller, and should still show as much.
    Camera camera = m_workspace.canvas().camera();
    if (!split().isShown())
        camera.zoomAbout(camera.middle(),
                         nearestZoom(pixelsPerCell(camera.zoom()) * (files.size() > 2 ? 0.5 : 0.7)));
    QList<Document *> copies;
    for (std::size_t index = 0; index < files.size(); ++index)
        copies << &m_workspace.tabs.open(files[index], {.title = variants[index].name,
                                                        .camera = camera,
                                                        .isReproducible = true,
                                                        .staysBehind = true,
                                                        .prepare = prepare});
    if (!isUntouchedCopy(&original))
        m_original = &original;
    split().set(copies);
    split().setOverlaid(false);
    split().setLinked(true);
    m_workspace.tabs.setCurrent(*copies.first());
    closeCopies(before);
    copies.first()->worker().run();
}

void SplitActions::closeCopies(const QList<Document *> &documents)
{
    for (Document *document : documents) {
        const bool isLast = m_workspace.tabs.all().size() == 1;
        if (!isLast && document != m_original && isUntouchedCopy(document))
            m_workspace.tabs.close(*document);
    }
}

} // namespace rainbow
