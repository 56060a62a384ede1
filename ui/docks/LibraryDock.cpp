#include "ui/docks/LibraryDock.h"

#include "ui/models/CardDelegate.h"
#include "ui/support/Prompts.h"

#include <QDir>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace rainbow {

LibraryDock::LibraryDock(Actions &actions, const std::function<void(const LibraryItem &)> &open)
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
    connect(m_categories, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_inCategory.setFilterRegularExpression(
            index > 0
                ? QRegularExpression::anchoredPattern(QRegularExpression::escape(m_categories->currentText()))
                : QString());
    });

    QListView *view = CardDelegate::makeView("library", Tr::tr("Library"), m_found, 48);
    view->setDragDropMode(QAbstractItemView::DragOnly);
    QLabel *description = plainLabel("hint");
    description->setFixedHeight(3 * fontMetrics().lineSpacing());
    description->setAlignment(Qt::AlignTop);
    const auto describeCurrent = [=] {
        const QModelIndex current = view->currentIndex();
        description->setText(current.isValid()
                                 ? current.data(LibraryModel::DescriptionRole).toString()
                                 : Tr::tr("Double-click a pattern to open it, or drag it onto the canvas."));
    };
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, describeCurrent);
    connect(&m_found, &QAbstractItemModel::dataChanged, this, describeCurrent);
    connect(view, &QListView::activated, this, [=, this](const QModelIndex &index) {
        open(m_model.item(m_inCategory.mapToSource(m_found.mapToSource(index)).row()));
    });
    describeCurrent();

    actions.add("add-folder", Tr::tr("Add a Folder…"), {}, [this] {
        askFolder(this, Tr::tr("Add a Folder"), [this](const QString &path) {
            QStringList folders = QSettings().value("libraryFolders").toStringList() << path;
            folders.removeDuplicates();
            QSettings().setValue("libraryFolders", folders);
            listFolders();
            m_categories->setCurrentIndex(m_categories->findData(path));
        });
    });
    QAction *forget = actions.add("forget-folder", Tr::tr("Take This Folder off the List"), {}, [this] {
        QStringList folders = QSettings().value("libraryFolders").toStringList();
        folders.removeAll(m_categories->currentData().toString());
        QSettings().setValue("libraryFolders", folders);
        listFolders();
    });
    connect(m_categories, &QComboBox::currentIndexChanged, this,
            [=, this] { forget->setEnabled(m_categories->currentData().isValid()); });
    QToolButton *more = iconButton("more", Tr::tr("Your own folders"));
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    actions.fill(more->menu(), "add-folder forget-folder");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addLayout(rowOf({described(m_categories, Tr::tr("Category")), more}));
    layout->addWidget(view, 1);
    layout->addWidget(description);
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
