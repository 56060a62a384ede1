#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>
#include <QUrl>

namespace rainbow {

/// The user's pages of docs/, which are compiled in. It stays open beside the window.
class Manual : public QDialog
{
public:
    /// A page, or a section of one.
    struct Topic {
        QString title;
        QString page; ///< Its title; empty for a page itself.
        QUrl address;
    };

    static std::vector<Topic> topics();

    explicit Manual(QWidget *parent);

    void turnTo(const QUrl &address);

protected:
    void changeEvent(QEvent *event) override;

private:
    void follow(const QUrl &link);

    QListWidget *m_pages = new QListWidget;
    QTextBrowser *m_text = new QTextBrowser;
    QUrl m_page;
};

} // namespace rainbow
