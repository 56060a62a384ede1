#pragma once

#include "ui/jobs/Jobs.h"
#include "ui/library/Catalog.h"
#include <QTimer>

namespace rainbow {

/// Finds patterns by name, author, comments, rule or apgcode. Files are read, and searches run, on other
/// threads; a search is repeated as the index grows.
class SearchIndex : public QObject
{
    Q_OBJECT

public:
    SearchIndex();

    void setCatalog(const std::shared_ptr<const Catalog> &catalog);
    /// Every word must occur. With none, nothing is signalled.
    void search(const QString &query);
    bool isComplete() const { return m_keys.size() == std::ssize(m_catalog->nodes); }

signals:
    /// The best first.
    void found(const std::vector<int> &nodes);

private:
    void readMore();

    std::shared_ptr<const Catalog> m_catalog;
    QByteArrayList m_keys; ///< For each node so far: its text in one case.

    QString m_query;
    QTimer m_start;
    Jobs m_reading;
    Jobs m_searching;
};

} // namespace rainbow
