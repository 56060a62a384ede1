#include "ui/lessons/LessonStage.h"

#include "core/model/InheritanceKinds.h"

namespace rainbow {
namespace {

/// So that the playing of a page is one undo step.
struct LessonStroke {
    quint64 stroke = 0;
};

bool holdsNoWork(Document *document)
{
    const bool hasFile = !document->origin().path.isEmpty();
    return !hasFile && !document->isModified() && !document->hasEditsUnderWay() &&
           !document->jobs().isWriting();
}

} // namespace

LessonStage::LessonStage(const Workspace &workspace) : m_workspace(workspace)
{
    connect(&m_player, &QTimer::timeout, this, &LessonStage::playOn);
    connect(&workspace.tabs, &Tabs::removing, this, &LessonStage::noteRemoval);
}

bool LessonStage::holds(const Document &document) const
{
    return std::ranges::find(m_documents, &document) != m_documents.end();
}

bool LessonStage::showsThePage(const Document &document) const
{
    return holds(document) && document.revision() == 0 && document.status().generation == m_page->generation;
}

void LessonStage::show(const LessonPage &page, const QString &title, Generation from)
{
    m_workspace.canvas().cancelDrag();
    const bool hasWork = !std::ranges::all_of(m_documents, holdsNoWork);
    const bool hasItsWorlds = m_page && m_page->worlds == page.worlds;
    m_page = &page;
    if (hasWork || !hasItsWorlds)
        openTabs(title);
    arrange();
    if (hasWork)
        m_workspace.current->remark(Tr::tr("Your changes stay in a tab of their own."));

    for (Document *document : m_documents)
        document->state<LessonStroke>().stroke = document->newStroke();
    m_player.stop();
    const Generation span = page.generation - from;
    seek(std::min(from + 1, page.generation));
    constexpr Generation playMs = 5000;
    if (span > 1)
        m_player.start(static_cast<int>(std::min<Generation>(playMs / span, 600)));
}

void LessonStage::openTabs(const QString &title)
{
    const QList<Document *> old = std::exchange(m_documents, {});
    const QList<QPointer<Document>> before(old.begin(), old.end());
    QList<Document *> opened;
    for (const World &world : m_page->worlds) {
        const QString inheritance = Tr::tr(world.inheritance.kind().title.constData());
        opened << &openTab(world, m_page->worlds.size() > 1 ? inheritance : title, opened.isEmpty());
    }
    removeUnchanged(before);
    m_documents = opened;
}

/// The first takes the tab that presets share. Another stands beside it, as a comparison's copy does.
Document &LessonStage::openTab(const World &world, const QString &title, bool isFirst)
{
    const auto prepare = [isFirst](Document &document) {
        Look look = document.look();
        look.showsGrid = true;
        look.isGridStrong = true;
        document.setLook(look);
        document.setSpeed({.stepsPerSecond = 2});
        document.state<SplitPlace>().isCompared = !isFirst;
    };
    return m_workspace.tabs.open({world, {}, lessonAppearance()},
                                 {.title = title,
                                  .tabKind = isFirst ? TabKind::Preview : TabKind::Kept,
                                  .isReproducible = true,
                                  .staysBehind = !isFirst,
                                  .prepare = prepare});
}

void LessonStage::removeUnchanged(const QList<QPointer<Document>> &documents)
{
    for (const QPointer<Document> &document : documents) {
        if (document && m_workspace.tabs.all().contains(document) && holdsNoWork(document))
            m_workspace.tabs.remove(*document);
    }
}

void LessonStage::arrange()
{
    if (!isInFront())
        m_workspace.tabs.setCurrent(*m_documents.first());
    Split &split = m_workspace.canvases.split();
    if (m_documents.size() > 1 && (split.members() != m_documents || !split.isLinked())) {
        split.set(m_documents);
        split.setOverlaid(false);
        split.setLinked(true);
    }
    m_workspace.canvas().setFollowing(false);
    m_workspace.canvas().navigator().keepFitted(m_page->view);
}

/// A linked world follows the current one.
void LessonStage::seek(Generation generation)
{
    Document &document = *m_workspace.current;
    m_sought = generation;
    document.worker().seek(generation, document.state<LessonStroke>().stroke);
}

void LessonStage::playOn()
{
    Document &document = *m_workspace.current;
    const Status &status = document.status();
    if (!isInFront() || !document.worker().isIdle() || status.goal)
        return;
    const bool isTakenOver = status.isRunning || status.generation != m_sought || !holdsNoWork(&document);
    if (!isTakenOver)
        seek(m_sought + 1);
    if (isTakenOver || m_sought == m_page->generation)
        m_player.stop();
}

void LessonStage::clear()
{
    m_player.stop();
    m_page = nullptr;
    const QList<Document *> beside = std::exchange(m_documents, {}).mid(1);
    // Not at once, since the tabs may be in the middle of closing the first.
    QTimer::singleShot(0, this, [this, spare = QList<QPointer<Document>>(beside.begin(), beside.end())] {
        removeUnchanged(spare);
    });
}

void LessonStage::noteRemoval(const Document &document)
{
    if (holds(document))
        emit broken();
}

} // namespace rainbow
