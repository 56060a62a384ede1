#pragma once

#include "ui/help/ManualPages.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace rainbow {

/// Shows the manual, and searches it. It stays open beside the window.
class Manual : public QDialog
{
public:
    explicit Manual(QWidget *parent);

    void turnTo(const QUrl &address);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The pages; or, while there are words to search for, the sections that have them.
    void list();
    void follow(const QUrl &link);
    void fitPictures();
    void markWords();

    QLineEdit *m_search = new QLineEdit;
    QListWidget *m_pages = new QListWidget;
    QTextBrowser *m_text = new QTextBrowser;
    QUrl m_page;
    int m_pictureRoom = 0;
};

} // namespace rainbow
