#include "ui/document/Closing.h"

#include "ui/document/Saver.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/WhileAlive.h"

namespace rainbow {

void Closing::begin(QObject &scope, const Documents &documents, const std::function<void()> &close)
{
    delete scope.findChild<Closing *>(QString(), Qt::FindDirectChildrenOnly);
    (new Closing(scope, documents, close))->advance();
}

Closing::Closing(QObject &scope, Documents documents, std::function<void()> close)
    : QObject(&scope), m_documents(std::move(documents)), m_close(std::move(close))
{
}

void Closing::advance()
{
    for (Document *document : m_documents()) {
        if (!isReady(*document))
            return;
    }
    std::exchange(m_close, [] {})();
}

bool Closing::isReady(Document &document)
{
    if (document.hasEditsUnderWay()) {
        document.worker().whenDone(whileAlive(*this, [this] { advance(); }));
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
    const Waiver waiver{&document, document.revision(), document.notes(), document.palette()};
    if (document.isModified() && std::ranges::count(m_discarded, waiver) == 0) {
        askAboutChanges(document, waiver);
        return false;
    }
    if (document.jobs().isWriting() && !m_interrupted.contains(&document)) {
        askAboutWriting(document);
        return false;
    }
    return true;
}

void Closing::askAboutChanges(Document &document, const Waiver &waiver)
{
    Saver &saver = Saver::of(document);
    const auto goOn = whileAlive(*this, [this] { advance(); });
    const auto discard = [this, waiver] {
        m_discarded.push_back(waiver);
        advance();
    };
    document.comeForward();
    ask(&saver.window(), Tr::tr("Save your changes to “%1”?").arg(document.displayName()), {},
        {{Tr::tr("&Save"), QMessageBox::AcceptRole, whileAlive(saver, [&saver, goOn] { saver.save(goOn); })},
         {Tr::tr("Discard"), QMessageBox::DestructiveRole, whileAlive(*this, discard)},
         {Tr::tr("Cancel"), QMessageBox::RejectRole}});
}

void Closing::askAboutWriting(Document &document)
{
    const auto interrupt = [this, which = QPointer(&document)] {
        m_interrupted << which;
        advance();
    };
    document.comeForward();
    ask(&Saver::of(document).window(),
        Tr::tr("An export from “%1” is still being written.").arg(document.displayName()), {},
        {{Tr::tr("Keep It Open"), QMessageBox::RejectRole},
         {Tr::tr("Stop and Close"), QMessageBox::DestructiveRole, whileAlive(*this, interrupt)}});
}

} // namespace rainbow
