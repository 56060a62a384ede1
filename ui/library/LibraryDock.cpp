#include "ui/library/LibraryDock.h"

#include "core/base/UserData.h"
#include "core/formats/FormatTable.h"
#include "ui/document/SelectedPart.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"
#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace rainbow {
namespace {

QStringList listedFolders()
{
    return QSettings().value("libraryFolders").toStringList();
}

QString ownLibraryFolder()
{
    return userDataFolder("library");
}

} // namespace

LibraryDock::LibraryDock(const Workspace &workspace, Toolbox &toolbox)
    : stamper(workspace, toolbox), m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    next = actions.add("next-pattern", Tr::tr("Next Pattern"), "Ctrl+Down", this, [this] { moveOn(1); });
    previous =
        actions.add("previous-pattern", Tr::tr("Previous Pattern"), "Ctrl+Up", this, [this] { moveOn(-1); });
    addSelection = actions.add("add-to-library", Tr::tr("Add Selection to My Library…"), {}, this,
                               &LibraryDock::askToAddSelection);
    m_stamp =
        actions.add("stamp", Tr::tr("Stamp"), "Ctrl+Return Ctrl+Enter", this, &LibraryDock::stampCurrent);
    m_forget = actions.add("forget-folder", Tr::tr("Take This Folder off the List"), {}, this,
                           &LibraryDock::forgetFolder);
    QAction *add = actions.add("add-folder", Tr::tr("Add a Folder…"), {}, this, &LibraryDock::askToAddFolder);
    find = actions.add("find", Tr::tr("Search the Library"), "Ctrl+F", this, [this] {
        emit attentionWanted();
        m_search->setFocus();
        m_search->selectAll();
    });

    described(m_search, Tr::tr("Search names, authors, comments, rules and apgcodes"))
        ->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    auto *stamp = new QToolButton;
    stamp->setDefaultAction(m_stamp);
    m_panes->addWidget(m_view);
    m_panes->addWidget(m_description);
    m_panes->setStretchFactor(0, 1);
    m_panes->setSizes({400, 70});
    m_panes->setChildrenCollapsible(false);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(
        rowOf({m_search, stamp, menuButton(Tr::tr("Your own folders"), {add, m_forget, addSelection})}));
    layout->addWidget(m_panes, 1);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryDock::search);
    connect(&m_index, &SearchIndex::found, this, [this](const std::vector<int> &nodes) {
        m_model.showOnly(nodes);
        if (!m_view->currentIndex().isValid())
            m_view->setCurrentIndex(m_model.index(0, 0));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LibraryDock::describeCurrent);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &LibraryDock::describeCurrent);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, [this](const QModelIndex &index) {
        if (index == m_view->currentIndex())
            describeCurrent();
    });
    connect(m_view, &QTreeView::activated, this, &LibraryDock::open);
    connect(m_description, &DescriptionPane::articleWanted, this, &LibraryDock::showArticle);
    connect(&workspace.current, &CurrentDocument::lookChanged, this, [this] {
        m_model.setBackground(m_workspace.current->look().background);
        m_view->viewport()->update();
    });
    connect(&workspace.current, &CurrentDocument::selectionChanged, this,
            [this] { addSelection->setEnabled(!m_workspace.current->selection().isEmpty()); });
    addSelection->setEnabled(false);
    m_index.setCatalog(m_model.catalog());
    describeCurrent();
    listFolders();
}

/// The arrows and Enter work on the results, while typing goes on.
bool LibraryDock::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_view, event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        open(m_view->currentIndex());
    else
        return false;
    return true;
}

void LibraryDock::search()
{
    m_index.search(m_search->text());
    if (m_search->text().trimmed().isEmpty())
        m_model.showOnly({});
    else
        m_view->forgetCurrent();
}

void LibraryDock::open(const QModelIndex &index)
{
    const Catalog::Node &node = m_model.nodeAt(index);
    if (!node.isFolder && node.item.hasCells())
        openItem(node.item);
}

void LibraryDock::openItem(const LibraryItem &item)
{
    if (item.hasCells())
        m_workspace.opener.openFrom(
            [item](Task *task) { return item.open(black, task); },
            {.title = withoutExtension(item.title), .tabKind = TabKind::Preview, .isReproducible = true});
    else
        showArticle(item.anchor);
}

void LibraryDock::showArticle(const QString &anchor)
{
    const std::vector<Catalog::Node> &nodes = catalog()->nodes;
    const auto found = std::ranges::find_if(
        nodes, [&anchor](const Catalog::Node &node) { return node.item.anchor == anchor; });
    if (anchor.isEmpty() || found == nodes.end())
        return;
    emit attentionWanted();
    m_search->clear();
    const QModelIndex index = m_model.indexOfNode(static_cast<int>(found - nodes.begin()));
    m_view->setCurrentIndex(index);
    m_view->scrollTo(index);
}

void LibraryDock::stampCurrent()
{
    stamper.stamp(m_model.nodeAt(m_view->currentIndex()).item);
}

Opening LibraryDock::keepingFocus()
{
    return {.tabKind = TabKind::Preview,
            .isReproducible = true,
            .prepare = [focus = QPointer(QApplication::focusWidget())](Document &) {
                // By then the canvas has taken it.
                if (focus)
                    QMetaObject::invokeMethod(
                        focus, [focus] { focus->setFocus(); }, Qt::QueuedConnection);
            }};
}

/// Through the folder of the open file; or, if the world has none, through the library's.
void LibraryDock::moveOn(int by)
{
    Opening opening = keepingFocus();
    if (const QFileInfo file(m_workspace.current->origin().path); file.exists()) {
        const QStringList names = patternsInFolder(file.path());
        if (!names.isEmpty())
            m_workspace.opener.openPath(
                file.dir().filePath(names[floorMod(names.indexOf(file.fileName()) + by, names.size())]),
                opening);
        return;
    }
    const QModelIndex from = m_view->currentIndex();
    const bool entersFolder = m_model.nodeAt(from).isFolder;
    const QModelIndex folder = entersFolder ? from : from.parent();
    const int count = m_model.rowCount(folder);
    for (int tried = 1; tried <= count; ++tried) {
        const QModelIndex index = m_model.index(
            floorMod((entersFolder ? std::min(-by, 0) : from.row()) + by * tried, count), 0, folder);
        if (const Catalog::Node &node = m_model.nodeAt(index); !node.isFolder && node.item.hasCells()) {
            m_view->setCurrentIndex(index);
            opening.title = withoutExtension(node.item.title);
            m_workspace.opener.openFrom([item = node.item](Task *task) { return item.open(black, task); },
                                        opening);
            return;
        }
    }
    m_workspace.current->remark(Tr::tr("Choose a pattern in the library first."));
}

void LibraryDock::describeCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    const Catalog::Node &node = m_model.nodeAt(current);
    const bool isArticle = !node.item.article.isEmpty();
    m_description->describe(node.item,
                            isArticle ? QString() : current.data(LibraryModel::DescriptionRole).toString());
    // An article takes most of the dock, for as long as articles are read.
    if (current.isValid() && !node.isFolder && std::exchange(m_showsArticle, isArticle) != isArticle) {
        m_panes->setSizes(isArticle ? QList{150, 320} : QList{400, 70});
        m_view->scrollTo(current);
    }
    m_stamp->setEnabled(!node.isFolder && node.item.hasCells());
    m_forget->setEnabled(listedFolders().contains(node.item.path));
}

void LibraryDock::askToAddFolder()
{
    askFolder(&m_workspace.window, Tr::tr("Add a Folder"), [this](const QString &path) {
        QStringList folders = listedFolders() << path;
        folders.removeDuplicates();
        QSettings().setValue("libraryFolders", folders);
        m_view->reveal(path);
        m_search->clear();
        listFolders();
    });
}

void LibraryDock::forgetFolder()
{
    QStringList folders = listedFolders();
    folders.removeAll(m_model.nodeAt(m_view->currentIndex()).item.path);
    QSettings().setValue("libraryFolders", folders);
    listFolders();
}

void LibraryDock::askToAddSelection()
{
    Document &document = *m_workspace.current;
    withSelectedPart(document, [this, &document](const PatternFile &selected) {
        askText(&m_workspace.window, Tr::tr("My library"), Tr::tr("Name"), {},
                [this, from = QPointer(&document), selected](const QString &typed) {
                    PatternFile part{selected.world, {typed.simplified(), {}, {}}};
                    const QString path = ownLibraryFolder() + '/' + fileNameFor(part.notes.name, Format::Rle);
                    if (part.notes.name.isEmpty())
                        return Tr::tr("Give it a name.");
                    if (QFileInfo::exists(path))
                        return Tr::tr("Your library already has a pattern of that name.");
                    QDir().mkpath(ownLibraryFolder());
                    m_search->clear();
                    m_view->reveal(ownLibraryFolder());
                    if (from)
                        writePart(*from, Destination::fresh(path), part, [this] { listFolders(); });
                    return QString();
                });
    });
}

void LibraryDock::listFolders()
{
    m_listing.abandonAll();
    m_listing.run(
        {},
        [folders = listedFolders(), own = ownLibraryFolder()](Task *task) {
            const auto ofGolly = [](const QString &name) {
                return QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/" + name,
                                              QStandardPaths::LocateDirectory);
            };
            auto catalog = std::make_shared<Catalog>(Catalog::bundled());
            catalog->addFolder(own, Tr::tr("My library"), false, task);
            for (const QString &folder : folders)
                catalog->addFolder(folder, QDir(folder).dirName(), true, task);
            if (const QString patterns = ofGolly("Patterns"); !patterns.isEmpty())
                catalog->addFolder(patterns, Tr::tr("Golly's collection"), false, task);
            if (const QString lexicon = ofGolly("Help/Lexicon"); !lexicon.isEmpty())
                catalog->addLexicon(lexicon, task);
            return catalog;
        },
        [this](const Result<std::shared_ptr<Catalog>> &catalog) {
            if (!catalog)
                return;
            m_model.setCatalog(*catalog);
            m_index.setCatalog(*catalog);
        });
}

} // namespace rainbow
