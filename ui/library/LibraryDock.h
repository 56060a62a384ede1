#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/library/LibraryModel.h"
#include "ui/widgets/Forms.h"

#include <QListView>
#include <QSortFilterProxyModel>

namespace rainbow {

/// Patterns to open with a double click, or to drag onto the canvas.
class LibraryDock : public QWidget
{
public:
    explicit LibraryDock(const Workspace &workspace);

    /// Puts the pattern into the current document, about `cell` and in the drawing colour.
    void stamp(const LibraryItem &item, Point cell);

private:
    void open(const QModelIndex &index);
    void followLook();
    void describeCurrent();
    void chooseCategory();
    void askToAddFolder();
    void addFolder(const QString &path);
    void forgetFolder();
    void listFolders();

    Workspace m_workspace;
    LibraryModel m_model;
    QSortFilterProxyModel m_inCategory;
    QSortFilterProxyModel m_found;
    QComboBox *m_categories = comboBox("categories");
    QListView *m_view;
    QLabel *m_description = plainLabel("hint");
    QAction *m_forget;
};

} // namespace rainbow
