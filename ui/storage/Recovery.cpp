#include "ui/storage/Recovery.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "ui/support/Prompts.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace rainbow {

QString Recovery::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Document &document, QWidget *window)
    : m_document(document), m_window(window),
      m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".world"), m_lock(m_path + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(15));
    connect(&m_timer, &QTimer::timeout, this, &Recovery::saveNow);
    connect(&document, &Document::statusChanged, this, &Recovery::follow);
    connect(&document, &Document::titleChanged, this, &Recovery::follow);
}

Recovery::~Recovery()
{
    m_jobs.reset();
    QFile::remove(m_path);
}

void Recovery::follow()
{
    if (m_document.isModified()) {
        if (!m_timer.isActive())
            m_timer.start();
    } else if (std::exchange(m_hasFile, false)) {
        m_jobs->run(
            {}, [path = m_path](Task *) { return QFile::remove(path); }, [](bool) {});
    }
}

void Recovery::saveNow()
{
    if (!m_document.isModified())
        return;
    if (!m_jobs->isIdle()) {
        m_timer.start();
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(folder()))
        m_lock.tryLock();
    m_document.requestFile(this, [this](const PatternFile &file, const Scene &) {
        m_hasFile = true;
        m_jobs->run(
            {},
            [file, path = m_path](Task *task) {
                return attemptOn(path, [&] {
                    writeWholeFile(path, orThrow(writePattern(naturalFormat(file.world), file, task,
                                                              maxWorldFileBytes)));
                });
            },
            [this](const Result<> &result) {
                if (!result)
                    m_document.remark(Tr::tr("Autosave failed: %1").arg(result.error()));
            });
    });
}

void Recovery::offer()
{
    for (const QFileInfo &info : QDir(folder()).entryInfoList({"*.world"}, QDir::Files, QDir::Time)) {
        const QString path = info.filePath();
        const auto lock = std::make_shared<QLockFile>(path + ".lock");
        lock->setStaleLockTime(0);
        if (path == m_path || !lock->tryLock())
            continue;
        ask(m_window, Tr::tr("Rainbow Life did not close properly, and there is unsaved work. Recover it?"),
            Tr::tr("It was last changed on %1.")
                .arg(QLocale().toString(info.lastModified(), QLocale::ShortFormat)),
            {{Tr::tr("Recover"), QMessageBox::AcceptRole, [=, this] { recover(path, lock); }},
             {Tr::tr("Discard"), QMessageBox::DestructiveRole, [path, lock] { QFile::remove(path); }},
             {Tr::tr("Not Now"), QMessageBox::RejectRole}});
        return;
    }
}

void Recovery::recover(const QString &path, const std::shared_ptr<QLockFile> &lock)
{
    m_jobs->run(
        {},
        [path](Task *task) {
            return readPatternFile(path, {{}, task});
        },
        [this, path, lock](const Result<PatternFile> &file) {
            if (!file) {
                showProblem(m_window, Tr::tr("The work could not be recovered."), file.error());
                return;
            }
            // The file becomes this window's own once it is open, so there is never a moment without a copy.
            connect(
                &m_document, &Document::opened, this,
                [this, path, lock, cells = file->world.cells](const World &world) {
                    if (world.cells.root() == cells.root() && (m_lock.isLocked() || m_lock.tryLock()))
                        m_hasFile = QFile::rename(path, m_path);
                },
                Qt::SingleShotConnection);
            m_document.open(*file, {.isUnsaved = true});
        });
}

} // namespace rainbow
