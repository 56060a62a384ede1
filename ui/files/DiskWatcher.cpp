#include "ui/files/DiskWatcher.h"

#include "ui/document/Saver.h"
#include "ui/jobs/WhileAlive.h"

#include <QDateTime>
#include <QFileInfo>

namespace rainbow {
namespace {

using FileStamp = std::pair<qint64, QDateTime>;

struct LastLook {
    FileStamp stamp; ///< The bytes are read again only when this changes.
    Fingerprint own; ///< The document's, at that time.
    bool isDismissed = false;
};

} // namespace

DiskWatcher::DiskWatcher(const Workspace &workspace)
    : m_workspace(workspace), m_reload(new QPushButton(Tr::tr("Reload")))
{
    setObjectName("banner");
    m_reload->setObjectName("reload");
    QToolButton *close = iconButton("close", Tr::tr("Keep what is open here"));
    setLayout(rowOf({m_message, m_reload, close}));
    layout()->setContentsMargins(12, 4, 6, 4);
    hide();

    // A program that saves may first remove the file, or write it in parts.
    m_calm.setSingleShot(true);
    m_calm.setInterval(300);
    connect(&m_calm, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&workspace.current, &CurrentDocument::switched, &m_calm, qOverload<>(&QTimer::start));
    connect(&workspace.tabs, &Tabs::added, &m_calm, qOverload<>(&QTimer::start));
    connect(&workspace.current, &CurrentDocument::titleChanged, this, &DiskWatcher::followDocument);
    connect(m_reload, &QPushButton::clicked, this, &DiskWatcher::reload);
    connect(close, &QToolButton::clicked, this, &DiskWatcher::dismiss);
}

void DiskWatcher::followDocument()
{
    Document &document = *m_workspace.current;
    if (std::exchange(m_watched, document.origin().path) != document.origin().path)
        m_calm.start();
    const bool isGone = document.diskState() == Document::DiskState::Gone;
    const QString message = isGone ? Tr::tr("“%1” is no longer on disk. Save writes it again.")
                                   : Tr::tr("“%1” has changed on disk.");
    m_message->setText(message.arg(document.displayName()));
    m_reload->setVisible(!isGone);
    setVisible(document.diskState() != Document::DiskState::Same && !document.state<LastLook>().isDismissed);
}

void DiskWatcher::check()
{
    // A file that was replaced is another file to the system, and must be watched anew.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_jobs.abandonAll();
    for (Document *document : m_workspace.tabs.all()) {
        if (!document->origin().path.isEmpty())
            checkFileOf(*document);
    }
}

void DiskWatcher::checkFileOf(Document &document)
{
    const Origin origin = document.origin();
    const QFileInfo file(origin.path);
    m_watcher.addPath(file.exists() ? origin.path : file.path());

    const FileStamp stamp{file.exists() ? file.size() : -1, file.lastModified()};
    if (stamp == document.state<LastLook>().stamp && origin.fingerprint == document.state<LastLook>().own)
        return;
    m_jobs.run(
        {}, [path = origin.path](Task *) { return fingerprintOfFile(path); },
        whileAlive(document, [this, &document, origin, stamp](const Result<Fingerprint> &found) {
            if (!found)
                return;
            if (Saver::of(document).isBusy() || document.origin() != origin) {
                m_calm.start();
                return;
            }
            document.state<LastLook>() = {stamp, origin.fingerprint};
            if (found->isEmpty())
                document.setDiskState(Document::DiskState::Gone);
            else
                document.setDiskState(*found == origin.fingerprint ? Document::DiskState::Same
                                                                   : Document::DiskState::Changed);
            followDocument();
        }));
}

void DiskWatcher::reload()
{
    m_workspace.opener.reload(*m_workspace.current);
}

void DiskWatcher::dismiss()
{
    m_workspace.current->state<LastLook>().isDismissed = true;
    hide();
    m_workspace.canvas().setFocus();
}

} // namespace rainbow
