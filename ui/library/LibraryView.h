#pragma once

#include "ui/library/LibraryModel.h"
#include <QSet>
#include <QTreeView>

namespace rainbow {

/// Folders as rows, and patterns as cards. What was open and what was current come back after a search.
class LibraryView : public QTreeView
{
public:
    explicit LibraryView(LibraryModel &model);

    /// Opens it now, or when it is listed.
    void reveal(const QString &folder);
    void forgetCurrent();

protected:
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString keyOf(const QModelIndex &index) const;
    void restore();

    LibraryModel &m_model;
    QSet<QString> m_open;
    QString m_current;
    QString m_revealed;
};

} // namespace rainbow
