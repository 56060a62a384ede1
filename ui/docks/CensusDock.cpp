#include "ui/docks/CensusDock.h"

#include "core/analysis/Identify.h"
#include "core/editing/Edits.h"
#include "core/formats/Library.h"
#include "ui/models/CardDelegate.h"
#include "ui/support/Icons.h"
#include "ui/support/Prompts.h"

#include <QPushButton>

namespace rainbow {

CensusDock::CensusDock(const Workspace &workspace) : m_workspace(workspace)
{
    auto *button = new QPushButton(themedIcon("identify"), Tr::tr("What Is This?"));
    connect(button, &QPushButton::clicked, this, &CensusDock::identify);
    QListView *view = CardDelegate::makeView("census", Tr::tr("Census"), m_model, 40);
    connect(view, &QListView::clicked, this, [this](const QModelIndex &index) { visit(index.row()); });
    connect(view, &QListView::activated, this, [this](const QModelIndex &index) {
        QGuiApplication::mouseButtons() ? void() : visit(index.row());
    });
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{button, m_verdict, m_detail, view})
        layout->addWidget(widget, widget == view ? 1 : 0);
    const auto forget = [this] {
        m_jobs.cancelAll();
        m_model.setKinds({});
        m_verdict->hide();
        m_detail->setText(Tr::tr("Finds out whether the world, or the selection, repeats, travels, dies or "
                                 "settles, and counts what it leaves."));
    };
    connect(&workspace.document, &Document::opened, this, forget);
    forget();
}

void CensusDock::identify()
{
    m_workspace.document.simulation().setRunning(false);
    m_workspace.document.simulation().requestScene(this, [this](const Scene &scene) { study(scene); });
}

void CensusDock::study(const Scene &scene)
{
    using Findings = std::pair<Identity, std::vector<CensusModel::Kind>>;
    m_jobs.cancelAll();
    m_jobs.run(
        Tr::tr("Identifying…"),
        [whole = scene.world, area = edits::orEverything(m_workspace.document.selection())](Task *task) {
            return attempt([&] {
                World world = whole;
                world.cells = cropped(world.cells, area);
                const Identity identity = orThrow(rainbow::identify(world, task));
                return Findings{identity,
                                CensusModel::kindsOf(identity.census.value_or(Census{}), world.rule)};
            });
        },
        [this, rule = scene.world.rule, revision = scene.revision,
         isWhole = m_workspace.document.selection().isEmpty()](const Result<Findings> &found) {
            const Identity identity = found ? found->first : Identity{};
            const LibraryEntry *entry = libraryEntryFor(identity.apgcode, rule);
            m_verdict->setText(found ? describe(identity) : capitalized(found.error()));
            m_verdict->show();
            const QString hint =
                identity.census ? Tr::tr("Click an object to go to the next of its kind.") : QString();
            m_detail->setText(identity.apgcode.isEmpty()
                                  ? hint
                                  : (entry ? Tr::data(entry->name) + '\n' : QString()) + identity.apgcode);
            m_model.setKinds(found ? found->second : Findings::second_type{});
            m_generation = isWhole ? std::optional(identity.censusGeneration) : std::nullopt;
            m_revision = revision;
        });
}

void CensusDock::visit(int row)
{
    Document &document = m_workspace.document;
    if (document.status().revision != m_revision)
        document.remark(Tr::tr("The world has been edited since this census."));
    else if (m_generation && (document.status().generation != m_generation || document.status().isRunning))
        document.simulation().seek(*m_generation);
    const Rect place = m_model.visitNext(row).place;
    Navigator &navigator = m_workspace.canvas.navigator();
    navigator.flyTo(place, navigator.zoomFor(place.grown(8)));
    m_workspace.canvas.overlay().setOutline(place.grown(1));
}

} // namespace rainbow
