#include "ui/search/SearchDock.h"

#include "core/analysis/search/SearchFile.h"
#include "core/model/ValueText.h"
#include "ui/search/Finds.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/SoupChoices.h"
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>

namespace rainbow {
namespace {

QTreeView *tableOf(const char *name, QAbstractItemModel &model)
{
    auto *view = new QTreeView;
    view->setObjectName(name);
    view->setAccessibleName(Tr::tr("Soup Search"));
    view->setModel(&model);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    return view;
}

} // namespace

SearchDock::SearchDock(const Workspace &workspace)
    : m_workspace(workspace),
      m_symmetry(described(new ChoiceBox("searchSymmetry", catagolueChoices()), Tr::tr("Symmetry")))
{
    m_toggle->setObjectName("toggleSearch");
    m_afresh->setObjectName("newSearch");
    m_afresh->setToolTip(Tr::tr("Starts again under the current rule, with this symmetry and seed"));
    m_symmetry->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    described(m_root, Tr::tr("The same seed gives the same soups"))->setObjectName("searchRoot");
    m_root->setPlaceholderText(Tr::tr("Seed (optional)"));
    m_root->setMaximumWidth(140);

    QTreeView *objects = tableOf("foundObjects", m_objects);
    objects->setIconSize({ObjectsModel::pictureSide, ObjectsModel::pictureSide});
    objects->sortByColumn(ObjectsModel::Rarity, Qt::DescendingOrder);
    objects->setSortingEnabled(true);
    const std::array letters{27, 12, 9, 16, 11, 21};
    for (int column = 0; column < std::ssize(letters); ++column)
        objects->setColumnWidth(column, letters[column] * fontMetrics().averageCharWidth() * 9 / 8);
    QTreeView *soups = tableOf("foundSoups", m_soups);
    soups->header()->setDefaultSectionSize(200);
    objects->setMinimumHeight(4 * ObjectsModel::pictureSide);
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setAccessibleName(Tr::tr("Soup Search"));
    m_pages->addTab(objects, Tr::tr("Objects"));
    m_pages->addTab(soups, Tr::tr("Notable soups"));

    auto *bar = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_toggle, m_symmetry, m_root, m_afresh})
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(makeMenu());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_summary);
    layout->addWidget(m_pages, 1);

    const auto onChoice = [this](QTreeView *view, void (SearchDock::*slot)(const QModelIndex &)) {
        connect(view, &QTreeView::clicked, this, slot);
        connect(view, &QTreeView::activated, this, [this, slot](const QModelIndex &index) {
            if (QGuiApplication::mouseButtons() == Qt::NoButton)
                (this->*slot)(index);
        });
    };
    onChoice(objects, &SearchDock::openObject);
    onChoice(soups, &SearchDock::openSoup);
    connect(m_toggle, &QPushButton::clicked, this, &SearchDock::toggle);
    connect(m_afresh, &QPushButton::clicked, this, &SearchDock::startAfresh);
    connect(m_root, &QLineEdit::returnPressed, this, &SearchDock::startAfresh);
    connect(&m_runner, &SearchRunner::replaced, this, [this] {
        m_objects.clear();
        m_pages->setCurrentIndex(0);
    });
    connect(&m_runner, &SearchRunner::changed, this, &SearchDock::showState);
    connect(&m_runner, &SearchRunner::failed, this, [this](const QString &message) {
        m_workspace.current->say({message, true});
    });
    showState();
}

QToolButton *SearchDock::makeMenu()
{
    const auto action = [this](const char *name, const QString &text, const std::function<void()> &slot) {
        return m_workspace.actions.add(name, text, {}, this, slot);
    };
    QAction *opening = action("open-search", Tr::tr("Open Search…"), [this] {
        askOpenPath(&m_workspace.window, Tr::tr("Open Search"), Tr::tr("Soup search"),
                    namePatterns(Purpose::Search), [this](const QString &path) {
                        emit attentionWanted();
                        open(path);
                    });
    });
    QAction *named = action("open-soup", Tr::tr("Open Soup by Name…"), [this] { askForSoup(); });
    m_needState = {
        action("save-search", Tr::tr("Save Search…"),
               [this] { save(Format::Search, Purpose::Search, Tr::tr("Save Search"), search::writeSearch); }),
        action("export-search", Tr::tr("Export as CSV…"), [this] {
            save(Format::TableCsv, Purpose::Table, Tr::tr("Export as CSV"), search::searchAsCsv);
        })};
    auto *earlier = new QMenu(Tr::tr("Earlier Searches"), this);
    earlier->setObjectName("earlierSearches");
    connect(earlier, &QMenu::aboutToShow, this, [this, earlier] {
        earlier->clear();
        static const QRegularExpression thousandths(R"(\.\d{3} )");
        for (const QFileInfo &file : SearchRunner::keptSearches().mid(0, 15))
            earlier->addAction(plainMenuText(file.completeBaseName().replace(thousandths, "   ")), this,
                               [this, file] { open(file.filePath()); });
        if (earlier->isEmpty())
            earlier->addAction(Tr::tr("None yet"))->setEnabled(false);
    });
    return menuButton(Tr::tr("Open, save or export"),
                      QList{named, opening, earlier->menuAction()} + m_needState);
}

bool SearchDock::begin(const Rule &rule)
{
    const Result<Rule> searchable = attempt([&] { return search::searchableRule(rule); });
    if (!searchable) {
        m_workspace.current->say({searchable.error().message, true});
        return false;
    }
    const QString root =
        m_root->text().isEmpty()
            ? QString::number(QRandomGenerator::global()->bounded(1 << 30), 36).prepend('s') + '_'
            : m_root->text();
    m_runner.replace({{*searchable, m_symmetry->value(), root}});
    return true;
}

void SearchDock::startAfresh()
{
    if (begin(m_workspace.current->status().rule))
        toggle();
}

void SearchDock::sample(const Rule &rule)
{
    constexpr quint64 enoughForALook = 1000;
    if (begin(rule))
        m_runner.run(m_workspace.current->resources().withDefaults().threads, enoughForALook);
}

void SearchDock::toggle()
{
    if (m_runner.isRunning())
        m_runner.pause();
    else if (m_runner.state() || begin(m_workspace.current->status().rule))
        m_runner.run(m_workspace.current->resources().withDefaults().threads);
}

void SearchDock::askForSoup()
{
    const search::Recipe usual{m_workspace.current->status().rule, m_symmetry->value(), {}};
    askText(&m_workspace.window, Tr::tr("Open Soup by Name"),
            Tr::tr("The name of a %1 soup, or any soup's address at Catagolue").arg(usual.symmetry.name), {},
            [this, usual](const QString &name) {
                const Result<> opened = attempt([&] { openNamedSoup(m_workspace, name, usual); });
                return opened ? QString() : capitalized(opened.error().message);
            });
}

void SearchDock::showState()
{
    const search::SearchState *state = m_runner.state();
    const QString idle = state ? Tr::tr("Resume") : Tr::tr("Start");
    m_toggle->setText(m_runner.isRunning() ? Tr::tr("Pause") : idle);
    m_toggle->setIcon(themedIcon(m_runner.isRunning() ? "pause" : "run"));
    m_afresh->setVisible(state);
    for (QAction *action : m_needState)
        action->setEnabled(state);
    if (!state) {
        m_summary->setText(
            Tr::tr("Runs random 16×16 soups under the current rule, and counts what they leave."));
        return;
    }
    QStringList parts{excerpt(state->recipe.rule.toString()), state->recipe.symmetry.name,
                      Tr::tr("Soups: %1").arg(grouped(state->findings.soups))};
    if (state->recipe.hasOldSoups)
        parts << Tr::tr("Old soups, not Catagolue's");
    if (state->findings.unsettled)
        parts << Tr::tr("Unsettled: %1").arg(grouped(state->findings.unsettled));
    if (m_runner.isRunning() && m_runner.soupsPerSecond() > 0)
        parts << Tr::tr("%1 a second").arg(grouped(qRound64(m_runner.soupsPerSecond())));
    m_summary->setText(parts.join("  ·  "));
    m_objects.show(*state);
    m_soups.show(*state);
}

void SearchDock::openObject(const QModelIndex &index)
{
    const ObjectsModel::Row row = m_objects.row(index.row());
    const search::Recipe recipe = m_runner.state()->recipe;
    if (index.column() == ObjectsModel::Soup || !spellsCells(row.code))
        openFoundSoup(m_workspace, recipe, row.firstSoup, row.code);
    else
        openFoundObject(m_workspace, recipe.rule, row.code, row.name);
}

void SearchDock::openSoup(const QModelIndex &index)
{
    openFoundSoup(m_workspace, m_runner.state()->recipe, m_soups.soup(index.row()));
}

void SearchDock::open(const QString &path)
{
    m_runner.pause(); // It may be this search's own copy.
    m_jobs.run(
        {},
        [path](Task *) {
            return orThrow(attemptOn(path, [&] { return search::readSearch(readWholeFile(path)); }));
        },
        [this](const Result<search::SearchState> &state) {
            if (!state) {
                showProblem(this, Tr::tr("The file could not be opened."), state.error());
                return;
            }
            m_runner.replace(*state);
            m_symmetry->setAnyValue(state->recipe.symmetry, state->recipe.symmetry.name);
        });
}

void SearchDock::save(Format format, Purpose purpose, const QString &title,
                      QByteArray (*write)(const search::SearchState &))
{
    askDestination(&m_workspace.window, title,
                   fileNameFor(m_runner.state()->recipe.rule.toString().left(40), format), purpose,
                   [this, write](const Destination &to) {
                       if (const Result<> saved =
                               attemptOn(to.path, [&] { writeWholeFile(to, write(*m_runner.state())); });
                           !saved)
                           showProblem(this, Tr::tr("The file could not be saved."), saved.error());
                   });
}

} // namespace rainbow
