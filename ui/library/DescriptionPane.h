#pragma once

#include "ui/library/Catalog.h"

#include <QTextBrowser>
#include <QUrl>

namespace rainbow {

/// What the library knows of a pattern: a line, a file's comments, or a whole article of the Lexicon.
class DescriptionPane : public QTextBrowser
{
    Q_OBJECT

public:
    DescriptionPane();

    /// `text` is for an item that has no article.
    void describe(const LibraryItem &item, const QString &text);

signals:
    void articleWanted(const QString &anchor);

protected:
    void changeEvent(QEvent *event) override;

private:
    void follow(const QUrl &link);

    QString m_html;
};

} // namespace rainbow
