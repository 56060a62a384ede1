#include "ui/document/Saver.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/model/ValueText.h"
#include "ui/document/RecentFiles.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace rainbow {
namespace {

/// With its later edits still ahead of it.
Document::Contents atStart(Document::Contents contents)
{
    PatternFile &file = contents.file;
    file.world = file.history->start;
    if (!file.history->reachesStart())
        file.history = std::make_shared<EditHistory>(file.history->restartedFrom(file.world));
    return contents;
}

} // namespace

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
                     m_document.diskState() == Document::DiskState::Changed,
                     origin.saves});
        else
            saveAs(then);
    });
}

void Saver::saveAs(const Then &then)
{
    m_document.keep();
    m_document.worker().tryScene(this, [this, then](const Result<Scene> &scene) {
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
            m_window, Tr::tr("Save As"), suggestion, Purpose::Save,
            whileAlive(*this, [this, then](const Destination &destination) {
                whenIdle([this, request = Request{destination, then, true}](bool) { prepare(request); });
            }));
    });
}

void Saver::prepare(const Request &request)
{
    m_isBusy = true;
    emit m_document.finishing();
    m_document.worker().tryScene(this, [this, request](const Result<Scene> &scene) {
        if (!scene)
            conclude(request, {}, failure(scene.error()));
        else if (request.saves == Origin::Saves::Start)
            review(request, atStart(m_document.contentsOf(*scene)));
        else
            review(request, m_document.contentsOf(*scene));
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
    if (isOwnFile && origin.generation < file.history->start.generation)
        found << Tr::tr("the file holds generation %1, which this tab no longer goes back to")
                     .arg(grouped(origin.generation));
    found += losses(format, file);
    // Where Golly lacks the rule, no other format would help.
    if (request.isNewlyChosen && file.world.rule.law().gollyAlgorithm() != GollyAlgorithm::None)
        found += gollyProblems(format, file.world);
    return found;
}

bool Saver::changesGeneration(const Request &request, const PatternFile &file) const
{
    return !request.isNewlyChosen && request.saves == Origin::Saves::Undecided &&
           file.world.generation != m_document.origin().generation &&
           QFileInfo::exists(request.destination.path);
}

void Saver::askWhichGeneration(const Request &request, const Document::Contents &contents)
{
    const auto saving = [this, request](Origin::Saves choice, const Document::Contents &chosen) {
        Request decided = request;
        decided.saves = choice;
        return whileAlive(*this, [this, decided, chosen] {
            whenIdle([this, decided, chosen](bool) { review(decided, chosen); });
        });
    };
    const EditHistory &history = *contents.file.history;
    const QString present = grouped(contents.file.world.generation);
    std::vector<Answer> answers{
        {Tr::tr("Save the Start"), QMessageBox::AcceptRole, saving(Origin::Saves::Start, atStart(contents))}};
    if (contents.file.world.generation != history.start.generation)
        answers.insert(history.hasLaterEdits() ? answers.begin() : answers.end(),
                       {Tr::tr("Save Generation %1").arg(present), QMessageBox::AcceptRole,
                        saving(Origin::Saves::Present, contents)});
    answers.push_back({Tr::tr("Cancel"), QMessageBox::RejectRole});
    m_document.comeForward();
    ask(m_window,
        Tr::tr("“%1” holds generation %2, and this tab is at generation %3. Which should the file show?")
            .arg(m_document.displayName(), grouped(m_document.origin().generation), present),
        Tr::tr("It keeps your start and your edits either way. Save will not ask again for this tab."),
        answers);
    becomeIdle(false);
}

void Saver::review(const Request &request, const Document::Contents &contents)
{
    QStringList reasons = objections(request, contents.file);
    if (reasons.isEmpty()) {
        if (changesGeneration(request, contents.file))
            askWhichGeneration(request, contents);
        else
            write(request, contents);
        return;
    }
    if (changesGeneration(request, contents.file))
        reasons << Tr::tr("generation %1 would take the place of generation %2")
                       .arg(grouped(contents.file.world.generation), grouped(m_document.origin().generation));
    for (QString &reason : reasons)
        reason = (reasons.size() > 1 ? "• " : "") + Tr::tr("%1.").arg(capitalized(reason));
    Request agreed = request;
    if (request.hasConflict)
        agreed.destination.expected.reset();
    const auto saveAnyway = [this, agreed, contents] {
        whenIdle([this, agreed, contents](bool) { write(agreed, contents); });
    };
    m_document.comeForward();
    ask(m_window, Tr::tr("Save “%1” anyway?").arg(QFileInfo(request.destination.path).fileName()),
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
        [this, request, contents](const Result<Fingerprint> &written) {
            conclude(request, contents, written);
        });
}

void Saver::conclude(const Request &request, const Document::Contents &contents,
                     const Result<Fingerprint> &written)
{
    if (failedWith(written, ErrorKind::Conflict)) {
        review({request.destination, request.then, request.isNewlyChosen, true, request.saves}, contents);
        return;
    }
    if (!written) {
        showProblem(m_window, Tr::tr("The file could not be saved."), written.error());
        becomeIdle(false);
        return;
    }
    const QString path = QFileInfo(request.destination.path).absoluteFilePath();
    m_document.markSaved({path, *written, {}, contents.file.world.generation, request.saves}, contents);
    noteRecentFile(path);
    const QStringList problems = gollyProblems(formatOfPath(path).value(), contents.file.world);
    if (!request.isNewlyChosen && !problems.isEmpty())
        m_document.remark(Tr::tr("warning: %1").arg(problems.join('\n')));
    becomeIdle(true);
    if (request.then)
        request.then();
}

} // namespace rainbow
