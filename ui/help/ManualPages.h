#pragma once

#include <QUrl>

#include <vector>

namespace rainbow {

/// A page of the manual, or a section of one.
struct Topic {
    QString title;
    QString page; ///< Its title; empty for a page itself.
    QUrl address;
    QString text; ///< Up to the next heading.
};

/// Of the user's pages of docs/, which are compiled in, in reading order.
std::vector<Topic> manualTopics();
/// Those that have every word, the best first.
std::vector<Topic> searchManual(const QString &words);
QString textOfPage(const QUrl &address);
/// As links to a heading spell it.
QString anchorOf(const QString &heading);

} // namespace rainbow
