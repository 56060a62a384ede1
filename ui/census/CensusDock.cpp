#include "ui/census/CensusDock.h"

#include "core/analysis/Identify.h"
#include "core/editing/Edits.h"
#include "core/library/Library.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"

#include <QGuiApplication>
#include <QPushButton>

namespace rainbow {
namespace {

/// A document's last census.
struct Findings {
    QString verdict{};
    QString detail = Tr::tr("Finds out whether the world, or the selection, repeats, travels, dies or "
                            "settles, and counts what it leaves.");
    std::vector<CensusModel::Kind> kinds{};
    /// At which the objects are where the census says. None for a selection, which was run on its own.
    std::optional<Generation> generation{};
    quint64 revision = 0;
};

struct Study {
    std::shared_ptr<Task> task;
};

Findings findingsOf(const Scene &scene, const Rect &selection, Color background, Task *task,
                    Resources resources) noexcept(false)
{
    World world = scene.world;
    world.cells = cropped(world.cells, edits::orEverything(selection));
    const Identity identity = orThrow(identify(world, task, resources));
    Findings findings{describe(identity),
                      identity.apgcode,
                      CensusModel::kindsOf(identity.census.value_or(Census{}), world.rule, background),
                      {},
                      scene.revision};
    if (const LibraryEntry *entry = libraryEntryFor(identity.apgcode, world.rule))
        findings.detail.prepend(Tr::data(entry->name) + '\n');
    if (identity.apgcode.isEmpty() && identity.census)
        findings.detail = Tr::tr("Click an object to go to the next of its kind.");
    if (selection.isEmpty())
        findings.generation = identity.censusGeneration;
    return findings;
}

} // namespace

CensusDock::CensusDock(const Workspace &workspace)
    : identifyAction(
          workspace.actions.add("identify", Tr::tr("What Is This?"), "Ctrl+I", this, &CensusDock::identify)),
      m_workspace(workspace)
{
    auto *button = new QPushButton(themedIcon("identify"), Tr::tr("What Is This?"));
    QListView *view = CardDelegate::makeView("census", Tr::tr("Census"), m_model, 40);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{button, m_verdict, m_detail, view})
        layout->addWidget(widget, widget == view ? 1 : 0);

    connect(button, &QPushButton::clicked, this, &CensusDock::identify);
    connect(view, &QListView::clicked, this, &CensusDock::visit);
    connect(view, &QListView::activated, this, &CensusDock::visitByKey);
    connect(&workspace.current, &CurrentDocument::switched, this, &CensusDock::present);
    present();
}

void CensusDock::identify()
{
    Document &document = *m_workspace.current;
    document.worker().pause();
    document.withSelection([this, &document](const Rect &selection) {
        document.worker().requestScene(
            this, [this, &document, selection](const Scene &scene) { study(document, scene, selection); });
    });
}

void CensusDock::study(Document &document, const Scene &scene, const Rect &selection)
{
    std::shared_ptr<Task> &task = document.state<Study>().task;
    if (task)
        task->cancel();
    task = document.jobs().run(
        Tr::tr("Identifying…"),
        [scene, selection, background = document.look().background, resources = document.resources()](
            Task *work) { return findingsOf(scene, selection, background, work, resources); },
        [this, &document](const Result<Findings> &found) {
            if (failedWith(found, ErrorKind::Cancelled))
                return;
            document.state<Findings>() = found ? *found : Findings{capitalized(found.error().message), {}};
            if (m_workspace.current.is(document))
                present();
        });
}

void CensusDock::present()
{
    const Findings &findings = m_workspace.current->state<Findings>();
    m_verdict->setText(findings.verdict);
    m_verdict->setVisible(!findings.verdict.isEmpty());
    m_detail->setText(findings.detail);
    m_model.setKinds(findings.kinds);
}

void CensusDock::visitByKey(const QModelIndex &index)
{
    // A click that also activates has been handled as a click.
    if (QGuiApplication::mouseButtons() == Qt::NoButton)
        visit(index);
}

void CensusDock::visit(const QModelIndex &index)
{
    Document &document = *m_workspace.current;
    const Findings &findings = document.state<Findings>();
    if (document.revision() != findings.revision)
        document.remark(Tr::tr("The world has been edited since this census."));
    else if (findings.generation &&
             (document.status().generation != findings.generation || document.status().isRunning))
        document.worker().seek(*findings.generation);
    const Rect place = m_model.visitNext(index.row()).place;
    Navigator &navigator = m_workspace.canvas().navigator();
    navigator.flyTo(place, navigator.zoomFor(place.grown(8)));
    if (findings.generation && document.revision() == findings.revision)
        document.setSelection(place);
    else
        m_workspace.canvases.overlay().setOutline(place.grown(1));
}

} // namespace rainbow
