#pragma once

#include "ui/document/Document.h"
#include "ui/document/RecoveryFile.h"

#include <QTimer>

namespace rainbow {

/// Keeps a copy of one document for as long as it has unsaved work.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// It becomes the document's child.
    explicit Autosave(Document &document);
    static Autosave &of(const Document &document) { return *document.findChild<Autosave *>(); }

    /// Takes over the copy that the document was recovered from, so that there is never a moment without one.
    void adopt(const std::shared_ptr<RecoveryFile> &file);
    /// Calls `done` when it is over, whatever came of it.
    void saveNow(const std::function<void()> &done = {});
    /// The copy is to outlive the document.
    void leaveBehind();

private:
    /// All that tells one copy from another.
    using Version = std::tuple<quint64, Generation, Notes, Appearance, Origin>;

    Version version() const;
    void follow();
    void write(const Scene &scene, const std::function<void()> &done);

    Document &m_document;
    std::shared_ptr<RecoveryFile> m_file;
    std::optional<Version> m_written;
    QTimer m_timer;
    Jobs m_jobs;
};

} // namespace rainbow
