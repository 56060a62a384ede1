#include "ui/library/LibraryDock.h"

#include "core/editing/Edits.h"
#include "ui/widgets/CardDelegate.h"
#include "ui/widgets/FilePrompts.h"

#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>

namespace rainbow {

LibraryDock::LibraryDock(const Workspace &workspace)
    : m_workspace(workspace), m_view(CardDelegate::makeView("library", Tr::tr("Library"), m_found, 48)),
      m_forget(workspace.actions.add("forget-folder", Tr::tr("Take This Folder off the List"), {}, this,
                                     &LibraryDock::forgetFolder))
{
    m_inCategory.setSourceModel(&m_model);
    m_inCategory.setFilterRole(LibraryModel::CategoryRole);
    m_found.setSourceModel(&m_inCategory);
    m_found.setFilterRole(LibraryModel::SearchRole);
    m_found.setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto *search = described(new QLineEdit, Tr::tr("Search"));
    search->setObjectName("search");
    search->setPlaceholderText(Tr::tr("Search"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, &m_found, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_categories, &QComboBox::currentIndexChanged, this, &LibraryDock::chooseCategory);

    m_view->setDragDropMode(QAbstractItemView::DragOnly);
    m_description->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_description->setAlignment(Qt::AlignTop);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LibraryDock::describeCurrent);
    connect(&m_found, &QAbstractItemModel::dataChanged, this, &LibraryDock::describeCurrent);
    connect(m_view, &QListView::activated, this, &LibraryDock::open);
    connect(&workspace.current, &CurrentDocument::lookChanged, this, &LibraryDock::followLook);
    QAction *add =
        workspace.actions.add("add-folder", Tr::tr("Add a Folder…"), {}, this, &LibraryDock::askToAddFolder);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addLayout(rowOf({described(m_categories, Tr::tr("Category")),
                             menuButton(Tr::tr("Your own folders"), {add, m_forget})}));
    layout->addWidget(m_view, 1);
    layout->addWidget(m_description);
    describeCurrent();
    listFolders();
}

void LibraryDock::open(const QModelIndex &index)
{
    const LibraryItem item = m_model.item(m_inCategory.mapToSource(m_found.mapToSource(index)).row());
    m_workspace.opener.openFrom([item](Task *task) { return item.open(defaultPalette(), task); },
                                {.tenure = Tenure::Browsing});
}

void LibraryDock::stamp(const LibraryItem &item, Point cell)
{
    Document &document = *m_workspace.current;
    document.jobs().run(
        Tr::tr("Opening…"),
        [item, ink = Palette{{}, {{colorOf(m_workspace.ink.cellIn(document))}}},
         rule = document.status().rule](Task *task) {
            const World world = item.open(ink, task).world;
            return carriedOver(world.cells, world.rule, rule);
        },
        [&document, cell](const Outcome<Pattern> &cells) {
            if (cells)
                document.edit(edits::paste(*cells, cell - cells->bounds().center()));
            else
                document.remark(cells.error());
        });
}

void LibraryDock::followLook()
{
    m_model.setBackground(m_workspace.current->look().background);
}

void LibraryDock::describeCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    m_description->setText(current.isValid()
                               ? current.data(LibraryModel::DescriptionRole).toString()
                               : Tr::tr("Double-click a pattern to open it, or drag it onto the canvas."));
}

void LibraryDock::chooseCategory()
{
    const bool isAll = m_categories->currentIndex() <= 0;
    m_inCategory.setFilterRegularExpression(
        isAll ? QString()
              : QRegularExpression::anchoredPattern(QRegularExpression::escape(m_categories->currentText())));
    m_forget->setEnabled(m_categories->currentData().isValid());
}

void LibraryDock::askToAddFolder()
{
    askFolder(this, Tr::tr("Add a Folder"), [this](const QString &path) { addFolder(path); });
}

void LibraryDock::addFolder(const QString &path)
{
    QStringList folders = QSettings().value("libraryFolders").toStringList() << path;
    folders.removeDuplicates();
    QSettings().setValue("libraryFolders", folders);
    listFolders();
    m_categories->setCurrentIndex(m_categories->findData(path));
}

void LibraryDock::forgetFolder()
{
    QStringList folders = QSettings().value("libraryFolders").toStringList();
    folders.removeAll(m_categories->currentData().toString());
    QSettings().setValue("libraryFolders", folders);
    listFolders();
}

void LibraryDock::listFolders()
{
    m_categories->clear();
    m_categories->addItem(Tr::tr("All patterns"));
    for (const LibraryEntry &entry : libraryEntries()) {
        if (m_categories->findText(Tr::data(entry.category)) < 0)
            m_categories->addItem(Tr::data(entry.category));
    }
    QList<std::pair<QString, QString>> folders;
    for (const QString &folder : QSettings().value("libraryFolders").toStringList()) {
        folders.append({folder, QDir(folder).dirName()});
        m_categories->addItem(folders.last().second, folder);
    }
    if (const QString golly = QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/Patterns",
                                                     QStandardPaths::LocateDirectory);
        !golly.isEmpty()) {
        folders.append({golly, Tr::tr("Golly's collection")});
        m_categories->addItem(folders.last().second);
    }
    m_model.setFolders(folders);
}

} // namespace rainbow
