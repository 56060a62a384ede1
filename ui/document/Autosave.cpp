#include "ui/document/Autosave.h"

namespace rainbow {

Autosave::Autosave(Document &document) : QObject(&document), m_document(document)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(15));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_jobs.isIdle())
            saveNow();
        else
            m_timer.start();
    });
    for (const auto signal : {&Document::statusChanged, &Document::titleChanged, &Document::lookChanged})
        connect(&document, signal, this, &Autosave::follow);
}

Autosave::Version Autosave::version() const
{
    return {m_document.revision(), m_document.status().generation, m_document.notes(),
            m_document.appearance(), m_document.origin()};
}

void Autosave::adopt(const std::shared_ptr<RecoveryFile> &file)
{
    m_file = file;
    m_file->setKept(false);
    m_written = version();
}

void Autosave::leaveBehind()
{
    if (m_file)
        m_file->setKept(true);
}

void Autosave::follow()
{
    if (!m_document.isModified()) {
        m_timer.stop();
        m_file.reset();
        m_written.reset();
    } else if (!m_timer.isActive() && m_written != version()) {
        m_timer.start();
    }
}

void Autosave::saveNow(const std::function<void()> &done)
{
    const std::function<void()> finish = done ? done : [] {};
    m_document.worker().tryScene(this, [this, finish](const Outcome<Scene> &scene) {
        if (scene && m_document.isModified()) {
            write(*scene, finish);
            return;
        }
        if (!scene)
            m_document.remark(Tr::tr("Autosave failed: %1").arg(scene.error()));
        finish();
    });
}

void Autosave::write(const Scene &scene, const std::function<void()> &done)
{
    if (!m_file)
        m_file = RecoveryFile::create();
    m_written = version();
    m_jobs.run(
        {},
        [copy = m_file, file = m_document.contentsOf(scene).file,
         label = RecoveryFile::Label{m_document.displayName(), m_document.origin()}](Task *task) {
            copy->write(file, label, task);
        },
        [this, done](const Outcome<> &written) {
            if (!written) {
                m_written.reset();
                m_document.remark(Tr::tr("Autosave failed: %1").arg(written.error()));
            }
            done();
        });
}

} // namespace rainbow
