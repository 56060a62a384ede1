#pragma once

#include "core/base/Task.h"
#include "core/formats/PatternFile.h"
#include "ui/document/Origin.h"

#include <QDateTime>
#include <QLockFile>

namespace rainbow {

/// A copy of one document's unsaved work: an ordinary saved world, with a label beside it that says which
/// file it came from. A lock marks it as in use; a copy whose lock can be taken has lost its program.
///
/// A job shares it with its document, and whichever lets go last removes the copy, unless it is to be kept.
class RecoveryFile
{
public:
    struct Label {
        QString name;
        Origin origin;
    };

    static QString folder();
    static std::shared_ptr<RecoveryFile> create();
    /// Oldest first. They are kept until told otherwise.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned();

    explicit RecoveryFile(const QString &path);
    ~RecoveryFile();

    void setKept(bool isKept) { m_isKept = isKept; }
    QDateTime time() const;
    /// Empty if it has none.
    Label label() const;
    PatternFile read(Task *task) const noexcept(false);
    void write(const PatternFile &file, const Label &label, Task *task) const noexcept(false);

private:
    QString labelPath() const { return m_path + ".json"; }

    QString m_path;
    QLockFile m_lock;
    std::atomic<bool> m_isKept = true;
};

} // namespace rainbow
