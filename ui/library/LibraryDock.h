#pragma once

#include "ui/library/DescriptionPane.h"
#include "ui/library/LibraryView.h"
#include "ui/library/SearchIndex.h"
#include "ui/library/Stamper.h"
#include <QLineEdit>
#include <QPointer>
#include <QSplitter>

namespace rainbow {

/// Patterns to find, to open with a double click, and to stamp or drag onto the canvas.
class LibraryDock : public QWidget
{
    Q_OBJECT

public:
    LibraryDock(const Workspace &workspace, Toolbox &toolbox);

    Stamper stamper;
    QAction *next;
    QAction *previous;
    QAction *addSelection;
    QAction *find;

    const SearchIndex &index() const { return m_index; }
    const std::shared_ptr<const Catalog> &catalog() const { return m_model.catalog(); }
    /// An article with no cells is shown here.
    void openItem(const LibraryItem &item);

signals:
    void attentionWanted();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void open(const QModelIndex &index);
    void stampCurrent();
    void moveOn(int by);
    Opening keepingFocus();
    void search();
    void describeCurrent();
    void showArticle(const QString &anchor);
    void askToAddFolder();
    void forgetFolder();
    void askToAddSelection();
    void listFolders();

    Workspace m_workspace;
    LibraryModel m_model;
    SearchIndex m_index;
    QLineEdit *m_search = new QLineEdit;
    LibraryView *m_view = new LibraryView(m_model);
    DescriptionPane *m_description = new DescriptionPane;
    QSplitter *m_panes = new QSplitter(Qt::Vertical);
    bool m_showsArticle = false;
    QAction *m_stamp;
    QAction *m_forget;
    Jobs m_listing;
};

} // namespace rainbow
