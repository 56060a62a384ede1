#include "ui/scripts/TabMirror.h"

namespace rainbow {
namespace {

/// Without a look at the cells.
bool isSame(const World &a, const World &b)
{
    return a.cells.root() == b.cells.root() && a.generation == b.generation && a.rule == b.rule &&
           a.inheritance == b.inheritance;
}

/// Whether anyone but the script, whose undo steps have this label, has changed it or is at work on it.
bool isInUse(Document &document, const QString &label)
{
    const QUndoStack &steps = document.undoStack();
    for (int step = 0; step < steps.count(); ++step) {
        if (steps.text(step) != label)
            return true;
    }
    const Status &status = document.status();
    return status.isRunning || status.goal || document.hasEditsUnderWay() || !document.jobs().isIdle();
}

} // namespace

TabMirror::TabMirror(const Workspace &workspace, QString label)
    : m_workspace(workspace), m_label(std::move(label))
{
    // Queued, since the mirror itself closes and replaces tabs on its way to another current one.
    const auto noticeClosing = [this] {
        if (m_tabs.contains(m_currentId) && !m_workspace.tabs.all().contains(m_tabs[m_currentId].document))
            emit lost();
    };
    connect(&workspace.tabs, &Tabs::changed, this, noticeClosing, Qt::QueuedConnection);
}

void TabMirror::gather(const std::function<void(const script::Layout &)> &use)
{
    emit m_workspace.current->finishing();
    const QList<Document *> &all = m_workspace.tabs.all();
    m_currentId = static_cast<int>(all.indexOf(&*m_workspace.current));
    gatherFrom({all.begin(), all.end()}, {{}, m_currentId}, use);
}

void TabMirror::gatherFrom(QList<QPointer<Document>> left, script::Layout layout,
                           const std::function<void(const script::Layout &)> &use)
{
    if (left.isEmpty()) {
        use(layout);
        return;
    }
    const QPointer<Document> document = left.takeFirst();
    if (!document) {
        emit lost();
        return;
    }
    connect(document, &QObject::destroyed, this, [this, id = static_cast<int>(layout.layers.size())] {
        if (!m_tabs.contains(id))
            emit lost();
    });
    if (m_workspace.current.is(*document))
        document->worker().pause();
    document->worker().tryScene(this, [=, this](const Result<Scene> &scene) mutable {
        if (!scene) {
            emit lost();
            return;
        }
        script::LayerState state{static_cast<int>(layout.layers.size()),
                                 {scene->world, document->notes(), document->appearance()},
                                 scene->history->start,
                                 document->selection(),
                                 document->displayName(),
                                 document->origin().path};
        watch(*document, state);
        m_order.push_back(state.id);
        layout.layers.push_back(state);
        gatherFrom(left, layout, use);
    });
}

TabMirror::Tab &TabMirror::watch(Document &document, const script::LayerState &state)
{
    connect(&document.worker(), &WorkerHandle::failed, this, &TabMirror::lost);
    return m_tabs[state.id] = {&document, state, document.appearance(), document.newStroke()};
}

void TabMirror::openTab(const script::LayerState &layer)
{
    script::LayerState first{layer.id, layer.file, layer.start, {}, layer.name, layer.path};
    // What the script has drawn is an undo step; what it has only opened is not.
    first.start = first.file.world =
        layer.path.isEmpty() ? World{{}, layer.start.rule, layer.start.inheritance} : layer.start;
    watch(m_workspace.tabs.open(first.file, {.title = layer.name}), first).isScriptsOwn = true;
    m_currentId = layer.id;
}

void TabMirror::put(Tab &tab, const World &world, Edit::Kind kind)
{
    const World expected = std::exchange(tab.shown.file.world, world);
    const auto replace = [expected, world](World &present) {
        if (present != expected)
            throw Failure(ErrorKind::Conflict,
                          Tr::tr("the script was stopped, since its world was changed meanwhile"));
        present = world;
        return QString();
    };
    tab.document->edit({m_label, replace, kind, tab.stroke});
}

void TabMirror::update(Tab &tab, const script::LayerState &layer, bool isLast)
{
    Document &document = *tab.document;
    if (!isLast && document.hasEditsUnderWay()) {
        m_isBehind = true;
        return;
    }
    if (!isSame(std::exchange(tab.shown.start, layer.start), layer.start))
        put(tab, layer.start, Edit::Kind::NewStart);
    if (!isSame(tab.shown.file.world, layer.file.world))
        put(tab, layer.file.world, Edit::Kind::InPlace);
    if (std::exchange(tab.shown.selection, layer.selection) != layer.selection)
        document.setSelection(layer.selection);
    if (std::exchange(tab.shown.name, layer.name) != layer.name)
        document.setTitle(layer.name);
    if (const std::optional<Palette> &palette = layer.file.appearance.palette;
        isLast && palette && palette != tab.shown.file.appearance.palette)
        document.worker().whenDone(
            [&document, palette, stroke = tab.stroke] { document.setPaletteInStroke(*palette, stroke); });
}

/// Closing has no undo, so a tab stays if it may hold anything of the user's.
void TabMirror::closeUnlessInUse(const Tab &tab)
{
    Document &document = *tab.document;
    emit document.finishing();
    // Until the script's own edits are done, they cannot be told from the user's.
    document.worker().whenDone([&tabs = m_workspace.tabs, &document, label = m_label,
                                isScriptsOwn = tab.isScriptsOwn, appearance = tab.firstAppearance] {
        const bool hasEarlierWork = !isScriptsOwn && document.isModified();
        if (!hasEarlierWork && !isInUse(document, label) && document.appearance() == appearance)
            tabs.remove(document);
    });
}

/// The layers' tabs trade places among themselves.
void TabMirror::arrange(const script::Layout &layout)
{
    std::vector<int> order;
    std::ranges::transform(layout.layers, std::back_inserter(order), &script::LayerState::id);
    Tabs &tabs = m_workspace.tabs;
    const auto placeOf = [&](int id) { return tabs.all().indexOf(m_tabs[id].document); };
    for (std::size_t i = 1; i < order.size() && order != m_order; ++i) {
        const qsizetype before = placeOf(order[i - 1]);
        if (const qsizetype own = placeOf(order[i]); own >= 0 && own < before)
            tabs.move(own, before);
    }
    m_order = order;
    const int id = order[layout.current];
    if (std::exchange(m_currentId, id) != id && placeOf(id) >= 0)
        tabs.setCurrent(*m_tabs[id].document);
}

void TabMirror::follow(const script::Layout &layout, bool isLast)
{
    Tabs &tabs = m_workspace.tabs;
    const auto isOpen = [&](const Tab &tab) { return tabs.all().contains(tab.document); };
    m_isBehind = false;
    for (const script::LayerState &layer : layout.layers) {
        // A new tab would take the place of a blank one.
        if (m_tabs.contains(layer.id) && isOpen(m_tabs[layer.id]) &&
            m_tabs[layer.id].document->tabKind() == TabKind::Placeholder &&
            layout.layers.size() > m_order.size())
            m_tabs[layer.id].document->keep();
    }
    // A world that g.new or g.open has left keeps what the script did to it.
    for (const script::LayerState &left : layout.left) {
        if (m_tabs.contains(left.id) && isOpen(m_tabs[left.id]))
            update(m_tabs[left.id], left, true);
        m_tabs[left.id].document = nullptr;
    }
    for (const script::LayerState &layer : layout.layers) {
        if (!m_tabs.contains(layer.id))
            openTab(layer);
        if (Tab &tab = m_tabs[layer.id]; isOpen(tab))
            update(tab, layer, isLast);
        else if (layer.id == layout.layers[layout.current].id)
            emit lost();
    }
    for (const int id : layout.deleted) {
        if (!m_tabs.contains(id) || !isOpen(m_tabs[id]))
            continue;
        closeUnlessInUse(m_tabs[id]);
        m_tabs[id].document = nullptr;
    }
    arrange(layout);
}

} // namespace rainbow
