#include "ui/document/Saver.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "ui/document/RecentFiles.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/WhileAlive.h"

#include <QFileInfo>

namespace rainbow {

void Saver::whenIdle(const std::function<void(bool)> &next)
{
    if (m_isBusy)
        m_waiting.push_back(next);
    else
        next(true);
}

void Saver::becomeIdle(bool succeeded)
{
    m_isBusy = false;
    for (const auto &next : std::exchange(m_waiting, {})) {
        if (succeeded)
            whenIdle(next);
        else
            next(false);
    }
}

void Saver::save(const Then &then)
{
    m_document.keep();
    // A save that is under way may yet give the document its file.
    whenIdle([this, then](bool succeeded) {
        if (!succeeded)
            return;
        const Origin &origin = m_document.origin();
        if (formatOfPath(origin.path))
            prepare({{origin.path, origin.fingerprint},
                     then,
                     false,
                     m_document.diskState() == Document::DiskState::Changed});
        else
            saveAs(then);
    });
}

void Saver::saveAs(const Then &then)
{
    m_document.keep();
    m_document.worker().tryScene(this, [this, then](const Outcome<Scene> &scene) {
        const Origin &origin = m_document.origin();
        QString suggestion =
            fileNameFor(m_document.displayName(), scene ? naturalFormat(scene->world) : Format::Rle);
        const std::optional<Format> format = formatOfPath(origin.path);
        if (format && scene && origin.dropped.isEmpty() &&
            losses(*format, m_document.contentsOf(*scene).file).isEmpty())
            suggestion = origin.path;
        else if (!origin.path.isEmpty())
            suggestion = QFileInfo(origin.path).path() + '/' + suggestion;
        m_document.comeForward();
        askDestination(
            &m_window, Tr::tr("Save As"), suggestion, Purpose::Save,
            whileAlive(*this, [this, then](const Destination &destination) {
                whenIdle([this, request = Request{destination, then, true}](bool) { prepare(request); });
            }));
    });
}

void Saver::prepare(const Request &request)
{
    m_isBusy = true;
    emit m_document.finishing();
    m_document.worker().tryScene(this, [this, request](const Outcome<Scene> &scene) {
        if (scene)
            review(request, m_document.contentsOf(*scene));
        else
            conclude(request, {}, scene.problem());
    });
}

QStringList Saver::objections(const Request &request, const PatternFile &file) const
{
    const Origin &origin = m_document.origin();
    const Format format = formatOfPath(request.destination.path).value();
    const bool isOwnFile =
        QFileInfo::exists(origin.path) && QFileInfo(origin.path) == QFileInfo(request.destination.path);
    QStringList found;
    if (request.hasConflict)
        found << Tr::tr(
            "another program or window has written this file in the meantime, and saving would undo that");
    if (isOwnFile && !origin.dropped.isEmpty())
        found << Tr::tr("the file holds more than was read from it, and saving would destroy %1")
                     .arg(origin.dropped.join("; "));
    found += losses(format, file);
    if (request.isNewlyChosen)
        found += gollyProblems(format, file.world);
    return found;
}

void Saver::review(const Request &request, const Document::Contents &contents)
{
    QStringList reasons = objections(request, contents.file);
    if (reasons.isEmpty()) {
        write(request, contents);
        return;
    }
    for (QString &reason : reasons)
        reason = (reasons.size() > 1 ? "• " : "") + Tr::tr("%1.").arg(capitalized(reason));
    Request agreed = request;
    if (request.hasConflict)
        agreed.destination.expected.reset();
    const auto saveAnyway = [this, agreed, contents] {
        whenIdle([this, agreed, contents](bool) { write(agreed, contents); });
    };
    m_document.comeForward();
    ask(&m_window, Tr::tr("Save “%1” anyway?").arg(QFileInfo(request.destination.path).fileName()),
        reasons.join('\n'),
        {{Tr::tr("Save &As…"), QMessageBox::ActionRole,
          whileAlive(*this, [this, request] { saveAs(request.then); })},
         {Tr::tr("Save Anyway"), QMessageBox::DestructiveRole, whileAlive(*this, saveAnyway)},
         {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    becomeIdle(false);
}

void Saver::write(const Request &request, const Document::Contents &contents)
{
    m_isBusy = true;
    m_document.jobs().write(
        Tr::tr("Saving…"),
        [destination = request.destination, file = contents.file](Task *task) {
            const QByteArray bytes = orThrow(bytesForPath(destination.path, file, task));
            Task::report(task, 1, 1);
            orThrow(attemptOn(destination.path, [&] { writeWholeFile(destination, bytes); }));
            return fingerprintOf(bytes);
        },
        [this, request, contents](const Outcome<Fingerprint> &written) {
            conclude(request, contents, written);
        });
}

void Saver::conclude(const Request &request, const Document::Contents &contents,
                     const Outcome<Fingerprint> &written)
{
    if (written.failedWith(ErrorKind::Conflict)) {
        review({request.destination, request.then, request.isNewlyChosen, true}, contents);
        return;
    }
    if (!written) {
        showProblem(&m_window, Tr::tr("The file could not be saved."), written.problem());
        becomeIdle(false);
        return;
    }
    const QString path = QFileInfo(request.destination.path).absoluteFilePath();
    m_document.markSaved({path, *written}, contents);
    noteRecentFile(path);
    const QStringList problems = gollyProblems(formatOfPath(path).value(), contents.file.world);
    if (!request.isNewlyChosen && !problems.isEmpty())
        m_document.remark(Tr::tr("warning: %1").arg(problems.join('\n')));
    becomeIdle(true);
    if (request.then)
        request.then();
}

} // namespace rainbow
