#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace rainbow {

/// The user's pages of docs/, which are compiled in. It stays open beside the window.
class Manual : public QDialog
{
public:
    explicit Manual(QWidget *parent);

private:
    void openChosen();
    void followPage(const QUrl &page);

    QListWidget *m_pages = new QListWidget;
    QTextBrowser *m_text = new QTextBrowser;
};

} // namespace rainbow
