#include "ui/scripts/ScriptQuestions.h"

#include "ui/scripts/ScriptHelp.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Prompts.h"
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMap>

namespace rainbow {
namespace {

using Kind = script::Question::Kind;
using Reply = std::function<void(std::optional<QString>)>;

void askForText(QWidget &window, const QString &title, const script::Question &question, const Reply &reply)
{
    auto *dialog = new QDialog(&window);
    dialog->setMinimumWidth(400);
    auto *field = described(new QLineEdit(question.proposal), title);
    field->selectAll();
    QFormLayout *form = formLayout();
    form->addRow(plainLabel("scriptQuestion", question.text));
    form->addRow(field);
    layOutDialog(dialog, title, form, Tr::tr("OK"));
    QObject::connect(dialog, &QDialog::finished, [=](int result) {
        reply(result == QDialog::Accepted ? std::optional(field->text()) : std::nullopt);
    });
    present(dialog);
}

void askForPath(QWidget &window, const script::Question &question, const Reply &reply)
{
    auto *dialog = new QFileDialog(&window, question.title, question.proposal, question.patterns.join(' '));
    if (question.kind == Kind::SaveFile)
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    else
        dialog->setFileMode(question.kind == Kind::Folder ? QFileDialog::Directory
                                                          : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::finished, [=](int result) {
        reply(result == QDialog::Accepted ? std::optional(dialog->selectedFiles().value(0)) : std::nullopt);
    });
    present(dialog);
}

void askForChoice(QWidget &window, const script::Question &question, const Reply &reply)
{
    // The script gets Golly's own words back, in whatever language they are shown.
    const QMap<QString, QString> shown{
        {"Yes", Tr::tr("Yes")}, {"No", Tr::tr("No")}, {"Cancel", Tr::tr("Cancel")}};
    std::vector<Answer> answers;
    for (const QString &choice : question.choices)
        answers.push_back(
            {shown.value(choice, choice), QMessageBox::NoRole, [reply, choice] { reply(choice); }});
    answers.front().role = QMessageBox::YesRole;
    answers.back().role = QMessageBox::RejectRole;
    ask(&window, question.text, question.title, answers);
}

} // namespace

void askForScript(QWidget &window, const QString &scriptName, const script::Question &question,
                  const Reply &reply)
{
    const auto answer = [reply](const QString &label, QMessageBox::ButtonRole role,
                                const std::optional<QString> &text) {
        return Answer{label, role, [reply, text] { reply(text); }};
    };
    const Answer cancel = answer(Tr::tr("Cancel"), QMessageBox::RejectRole, {});
    switch (question.kind) {
    case Kind::Text:
        askForText(window, question.title.isEmpty() ? scriptName : question.title, question, reply);
        break;
    case Kind::Note:
    case Kind::Warning:
        ask(&window, question.text, {},
            question.mayCancel ? std::vector{answer(Tr::tr("OK"), QMessageBox::AcceptRole, ""), cancel}
                               : std::vector{answer(Tr::tr("OK"), QMessageBox::RejectRole, "")});
        break;
    case Kind::SaveChanges:
        ask(&window, question.text, question.title,
            {answer(Tr::tr("&Save"), QMessageBox::AcceptRole, "yes"),
             answer(Tr::tr("Discard"), QMessageBox::DestructiveRole, "no"), cancel});
        break;
    case Kind::Replace:
        ask(&window, Tr::tr("The script “%1” is about to replace a file.").arg(scriptName), question.text,
            {cancel, answer(Tr::tr("Replace"), QMessageBox::DestructiveRole, "")});
        break;
    case Kind::Choice:
        askForChoice(window, question, reply);
        break;
    case Kind::Help:
        showScriptHelp(window, question.text, question.proposal);
        reply(QString());
        break;
    default:
        askForPath(window, question, reply);
    }
}

} // namespace rainbow
