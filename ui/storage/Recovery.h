#pragma once

#include "ui/Document.h"
#include "ui/support/Jobs.h"

#include <QLockFile>
#include <QTimer>

namespace rainbow {

/// Keeps a copy of unsaved work, and offers it back after a crash.
///
/// Each window has a file of its own, an ordinary saved world, and holds a lock beside it. A file whose lock
/// can be taken has lost its window.
class Recovery : public QObject
{
public:
    Recovery(Document &document, QWidget *window);
    ~Recovery() override;

    static QString folder();
    void saveNow();
    /// Asks about the newest abandoned file, if there is one.
    void offer();

private:
    void follow();
    void recover(const QString &path, const std::shared_ptr<QLockFile> &lock);

    Document &m_document;
    QWidget *m_window;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_hasFile = false;
    std::unique_ptr<Jobs> m_jobs = std::make_unique<Jobs>(nullptr, 1);
};

} // namespace rainbow
