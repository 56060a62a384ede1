#pragma once

#include "ui/document/Tabs.h"

#include <QWidget>

namespace rainbow {

/// Reads worlds in the background, in the order that they were asked for, and gives each a document.
class Opener : public QObject
{
    Q_OBJECT

public:
    using Read = std::function<PatternFile(Task *)>;

    Opener(Tabs &tabs, QWidget &window) : m_tabs(tabs), m_window(window) {}

    Jobs &jobs() { return m_jobs; }
    /// A file that is open already only comes forward.
    void openPath(const QString &path, const Opening &opening = {});
    void openText(const QString &text);
    /// `read` runs on another thread, and may throw Failure.
    void openFrom(const Read &read, const Opening &opening = {});
    /// Reads the document's file again, as a new document in the same tab and with the same view.
    void reload(Document &document);

signals:
    /// The file holds no world, but could be imported.
    void pictureFound(const QString &path, const QString &reason);

private:
    struct FromDisk {
        PatternFile file;
        Origin origin;
        QStringList choices{}; ///< Of a zip archive that was not read, since it has several patterns.
    };

    void readPath(const QString &path, const std::function<void(const FromDisk &)> &use);
    void askWhichPattern(const QString &archive, const QStringList &choices);
    void show(const PatternFile &file, const Opening &opening);
    void replaceUnlessKept(Document &old, const FromDisk &read);

    Tabs &m_tabs;
    QWidget &m_window;
    Jobs m_jobs;
};

} // namespace rainbow
