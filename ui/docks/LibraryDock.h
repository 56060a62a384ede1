#pragma once

#include "ui/models/LibraryModel.h"
#include "ui/support/Actions.h"
#include "ui/support/Widgets.h"

#include <QLineEdit>
#include <QSortFilterProxyModel>

namespace rainbow {

/// Patterns to open with a double click, or to drag onto the canvas.
class LibraryDock : public QWidget
{
public:
    LibraryDock(Actions &actions, const std::function<void(const LibraryItem &)> &open);

private:
    void listFolders();

    LibraryModel m_model;
    QSortFilterProxyModel m_inCategory;
    QSortFilterProxyModel m_found;
    QComboBox *m_categories = comboBox("categories");
};

} // namespace rainbow
