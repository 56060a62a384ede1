#include "ui/census/CensusDock.h"

#include "core/editing/Edits.h"
#include "core/formats/viewer/Post.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"

#include <QClipboard>
#include <QFileInfo>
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
    std::optional<Dossier> dossier{};
    QString post{}; ///< All of it in words, over the pattern.
    bool showsMap = false;
};

struct Study {
    std::shared_ptr<Task> task;
};

QString postOf(const Dossier &dossier, Task *task) noexcept(false)
{
    constexpr Population mostCells = 20'000;
    QString post = dossier.lines().join('\n') + '\n';
    if (dossier.world.cells.isEmpty() || dossier.world.cells.population() > mostCells)
        return post;
    TextOutput output(maxFileBytes, task, dossier.world.cells.population());
    writePost({dossier.world, {}}, output);
    return post + '\n' + QString::fromUtf8(output.take());
}

Findings findingsOf(const Scene &scene, const Rect &selection, Color background, Task *task,
                    Resources resources) noexcept(false)
{
    World world = scene.world;
    world.cells = cropped(world.cells, edits::orEverything(selection));
    const Dossier dossier = Dossier::of(world, task, resources);
    const Identity &identity = dossier.identity;
    Census census = identity.growth ? Census{identity.growth->emitted} : identity.census.value_or(Census{});
    if (identity.cycle && census.objects.size() == 1)
        census = {};
    Findings findings{.verdict = describe(identity),
                      .detail = {},
                      .kinds = CensusModel::kindsOf(census, withoutMarks(world).rule, background),
                      .revision = scene.revision,
                      .dossier = dossier,
                      .post = postOf(dossier, task)};
    if (!census.objects.empty())
        findings.detail = Tr::tr("Click an object to go to the next of its kind.");
    if (selection.isEmpty())
        findings.generation = identity.growth ? identity.growth->generation : identity.censusGeneration;
    return findings;
}

} // namespace

CensusDock::CensusDock(const Workspace &workspace)
    : identifyAction(
          workspace.actions.add("identify", Tr::tr("What Is This?"), "Ctrl+I", this, &CensusDock::identify)),
      copyAction(workspace.actions.add("copy-findings", Tr::tr("Copy the Verdict for a Post"), {}, this,
                                       &CensusDock::copy)),
      exportMapAction(workspace.actions.add("export-period-map", Tr::tr("Export the Period Map…"), {}, this,
                                            &CensusDock::exportMap)),
      m_workspace(workspace), m_mapLayer(workspace.canvases.addLayer<PeriodMapLayer>()),
      m_objects(CardDelegate::makeView("census", Tr::tr("Census"), m_model, 40))
{
    auto *button = new QPushButton(themedIcon("identify"), Tr::tr("What Is This?"));
    m_showsMap->setObjectName("periodMap");
    m_showsMap->setToolTip(Tr::tr("Colours each cell by the period with which it changes."));
    m_showsMap->setFocusPolicy(Qt::TabFocus);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({button, menuButton(Tr::tr("More"), {copyAction, exportMapAction})}));
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_stale, m_verdict, m_showsMap, m_measures, m_detail, m_objects})
        layout->addWidget(widget);
    layout->setStretchFactor(m_measures, 2);
    layout->setStretchFactor(m_objects, 1);

    connect(button, &QPushButton::clicked, this, &CensusDock::identify);
    connect(m_objects, &QListView::clicked, this, &CensusDock::visit);
    connect(m_objects, &QListView::activated, this, &CensusDock::visitByKey);
    connect(m_measures, &DossierView::ruleChosen, this, &CensusDock::adopt);
    connect(m_showsMap, &QCheckBox::clicked, this, [this](bool isOn) {
        m_workspace.current->state<Findings>().showsMap = isOn;
        presentAge();
    });
    connect(&workspace.current, &CurrentDocument::switched, this, &CensusDock::present);
    connect(&workspace.current, &CurrentDocument::worldChanged, this, &CensusDock::presentAge);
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
            const bool showsMap = document.state<Findings>().showsMap;
            document.state<Findings>() = found ? *found : Findings{capitalized(found.error().message), {}};
            document.state<Findings>().showsMap = showsMap;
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
    m_detail->setVisible(!findings.detail.isEmpty());
    m_model.setKinds(findings.kinds);
    const bool repeats = findings.dossier && findings.dossier->identity.cycle;
    if (repeats)
        m_measures->show(*findings.dossier);
    m_measures->setVisible(repeats);
    m_objects->setVisible(!repeats || !findings.kinds.empty());
    const bool hasMap = periodMap().has_value();
    m_showsMap->setVisible(hasMap);
    m_showsMap->setChecked(findings.showsMap);
    exportMapAction->setEnabled(hasMap);
    copyAction->setEnabled(findings.dossier.has_value());
    presentAge();
}

void CensusDock::presentAge()
{
    const Findings &findings = m_workspace.current->state<Findings>();
    const bool isStale = findings.dossier && findings.revision != m_workspace.current->revision();
    m_stale->setVisible(isStale);
    m_verdict->setEnabled(!isStale);
    m_showsMap->setEnabled(!isStale);
    m_mapLayer.show(findings.showsMap && !isStale ? periodMap() : std::nullopt);
}

std::optional<PeriodMap> CensusDock::periodMap() const
{
    const std::optional<Dossier> &dossier = m_workspace.current->state<Findings>().dossier;
    if (!dossier || dossier->identity.kind != Identity::Kind::Oscillator || !dossier->measures ||
        !dossier->measures->anatomy)
        return {};
    return PeriodMap::of(*dossier->measures->anatomy, withoutMarks({{}, dossier->world.rule}).rule);
}

void CensusDock::copy()
{
    QGuiApplication::clipboard()->setText(m_workspace.current->state<Findings>().post);
    m_workspace.current->remark(Tr::tr("The verdict, the measures and the pattern are on the clipboard."));
}

void CensusDock::exportMap()
{
    const std::optional<PeriodMap> map = periodMap();
    if (!map)
        return;
    Document &document = *m_workspace.current;
    const auto write = [&document, map = *map](const Destination &destination) {
        document.jobs().write(
            Tr::tr("Saving…"), [map, destination](Task *) { map.write(destination); },
            [&document, name = QFileInfo(destination.path).fileName()](const Result<> &written) {
                document.say({written ? Tr::tr("Saved %1").arg(name) : written.error().message, !written});
            });
    };
    askDestination(&m_workspace.window, plainTitle(exportMapAction->text()),
                   fileNameFor(withoutExtension(document.displayName()) + "-periods", Format::Png),
                   Purpose::Picture, whileAlive(document, write));
}

void CensusDock::adopt(const QString &rule)
{
    Document &document = *m_workspace.current;
    const Result<Rule> parsed = Rule::parse(rule).and_then(
        [&](const Rule &open) { return open.withGrid(document.status().rule.grid()); });
    if (!parsed) {
        document.remark(parsed.error().message);
        return;
    }
    const bool wasFresh = document.state<Findings>().revision == document.revision();
    document.edit(edits::setRule(*parsed), [this, &document, wasFresh, rule] {
        // The object is the same in every rule of its range, though other things in the world may not be.
        if (wasFresh)
            document.state<Findings>().revision = document.revision();
        document.remark(Tr::tr("The rule is now %1.").arg(rule));
        presentAge();
    });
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
