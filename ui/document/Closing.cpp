#include "ui/document/Closing.h"

#include "core/model/ValueText.h"
#include "ui/document/Saver.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace rainbow {
namespace {

QStringList circumstancesOf(const Document &document)
{
    QStringList lines;
    if (document.diskState() == Document::DiskState::Gone)
        lines << Tr::tr("Its file is no longer on disk.");
    if (document.diskState() == Document::DiskState::Changed)
        lines << Tr::tr("Its file has changed on disk.");
    const Moment &now = document.moment();
    if (now.world.generation != now.history->start.generation)
        lines << Tr::tr("It has run to generation %1. Saving keeps its start as well.")
                     .arg(grouped(now.world.generation));
    return lines;
}

} // namespace

void Closing::begin(QObject &scope, const Documents &documents, const std::function<void()> &close,
                    Reason reason)
{
    delete scope.findChild<Closing *>(QString(), Qt::FindDirectChildrenOnly);
    (new Closing(scope, documents, close, reason))->advance();
}

Closing::Closing(QObject &scope, Documents documents, std::function<void()> close, Reason reason)
    : QObject(&scope), m_documents(std::move(documents)), m_close(std::move(close)), m_reason(reason)
{
}

void Closing::advance()
{
    for (Document *document : m_documents()) {
        if (!isReady(*document))
            return;
    }
    const std::function<void()> close = std::exchange(m_close, [] {});
    close();
}

bool Closing::comeToRest(Document &document)
{
    emit document.finishing();
    if (!document.origin().path.isEmpty() && !QFileInfo::exists(document.origin().path))
        document.setDiskState(Document::DiskState::Gone);
    if (!document.status().isRunning && !document.status().goal)
        return true;
    // So that the generation which is asked about is the one which is saved.
    document.worker().pause();
    document.worker().whenDone(whileAlive(*this, [this] { advance(); }));
    return false;
}

bool Closing::isReady(Document &document)
{
    if (m_reason != Reason::Quit && !comeToRest(document))
        return false;
    if (document.hasEditsUnderWay()) {
        connect(&document, &Document::editsFinished, this, &Closing::advance,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return false;
    }
    if (Saver::of(document).isBusy()) {
        document.comeForward();
        document.remark(Tr::tr("This closes as soon as it is saved."));
        Saver::of(document).whenIdle(whileAlive(*this, [this](bool succeeded) {
            if (succeeded)
                advance();
        }));
        return false;
    }
    if (hasUnansweredChanges(document)) {
        askAboutChanges(document);
        return false;
    }
    if (document.jobs().isWriting() && !m_interrupted.contains(&document)) {
        askAboutWriting(document);
        return false;
    }
    return true;
}

Closing::DiscardConsent Closing::consentFor(Document &document)
{
    return {&document, document.version()};
}

bool Closing::hasUnansweredChanges(Document &document) const
{
    // Whoever asks to reload knows that the file has changed.
    const bool isAtRisk = m_reason == Reason::Reload ? document.hasChanges() : document.isModified();
    return m_reason != Reason::Quit && isAtRisk && std::ranges::count(m_discarded, consentFor(document)) == 0;
}

void Closing::askAboutChanges(Document &document)
{
    const auto discarding = [this](const std::vector<DiscardConsent> &consents) {
        return whileAlive(*this, [this, consents] {
            m_discarded.insert(m_discarded.end(), consents.begin(), consents.end());
            advance();
        });
    };
    Saver &saver = Saver::of(document);
    const Answer discard{Tr::tr("Discard"), QMessageBox::DestructiveRole, discarding({consentFor(document)})};
    const Answer cancel{Tr::tr("Cancel"), QMessageBox::RejectRole};
    document.comeForward();
    if (m_reason == Reason::Reload) {
        ask(&saver.window(),
            Tr::tr("Discard your changes to “%1”, and reload it?").arg(document.displayName()), {},
            {cancel, discard});
        return;
    }

    const auto save = [&saver, goOn = whileAlive(*this, [this] { advance(); })] { saver.save(goOn); };
    std::vector<Answer> answers{
        {Tr::tr("&Save"), QMessageBox::AcceptRole, whileAlive(saver, save)}, discard, cancel};
    std::vector<DiscardConsent> all;
    QStringList others;
    for (Document *each : m_documents()) {
        if (!hasUnansweredChanges(*each))
            continue;
        all.push_back(consentFor(*each));
        if (each != &document)
            others << each->displayName().simplified().left(60);
    }
    if (!others.isEmpty())
        answers.push_back({Tr::tr("Discard All"), QMessageBox::DestructiveRole, discarding(all)});
    QStringList details = circumstancesOf(document);
    if (!others.isEmpty())
        details << Tr::tr("Also unsaved: %1").arg(others.join(", "));
    ask(&saver.window(), Tr::tr("Save your changes to “%1”?").arg(document.displayName()), details.join('\n'),
        answers);
}

void Closing::askAboutWriting(Document &document)
{
    const auto interrupt = [this, which = QPointer(&document)] {
        m_interrupted << which;
        advance();
    };
    document.comeForward();
    QDialog *question =
        ask(&Saver::of(document).window(),
            Tr::tr("An export from “%1” is still being written.").arg(document.displayName()),
            Tr::tr("If you wait, this closes as soon as it is done."),
            {{Tr::tr("Keep It Open"), QMessageBox::RejectRole},
             {Tr::tr("Stop and Close"), QMessageBox::DestructiveRole, whileAlive(*this, interrupt)}});
    const auto goOn = [this, question](bool succeeded) {
        if (!question->isVisible())
            return;
        question->reject();
        if (succeeded)
            advance();
    };
    // Queued, since closing deletes the jobs that are speaking.
    connect(&document.jobs(), &Jobs::wrote, question, whileAlive(*this, goOn), Qt::QueuedConnection);
}

} // namespace rainbow
