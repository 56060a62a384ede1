#pragma once

#include "ui/library/LibraryView.h"
#include "ui/library/SearchIndex.h"
#include "ui/library/Stamper.h"
#include <QLineEdit>
#include <QPointer>

namespace rainbow {

/// Patterns to find, to open with a double click, and to stamp or drag onto the canvas.
class LibraryDock : public QWidget
{
public:
    LibraryDock(const Workspace &workspace, Toolbox &toolbox);

    Stamper stamper;
    QAction *next;
    QAction *previous;
    QAction *addSelection;

    const SearchIndex &index() const { return m_index; }

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void open(const QModelIndex &index);
    void stampCurrent();
    void moveOn(int by);
    Opening keepingFocus();
    void search();
    void describeCurrent();
    void askToAddFolder();
    void forgetFolder();
    void askToAddSelection();
    void listFolders();

    Workspace m_workspace;
    LibraryModel m_model;
    SearchIndex m_index;
    QLineEdit *m_search = new QLineEdit;
    LibraryView *m_view = new LibraryView(m_model);
    QPlainTextEdit *m_description = readingPane("description", Tr::tr("Comments"));
    QAction *m_stamp;
    QAction *m_forget;
    Jobs m_listing;
};

} // namespace rainbow
