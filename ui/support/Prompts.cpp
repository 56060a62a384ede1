#include "ui/support/Prompts.h"

#include "core/base/Tr.h"
#include "ui/support/Icons.h"
#include "ui/support/Widgets.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace rainbow {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, const QStringList &filters, const UsePath &use)
{
    auto *dialog = new QFileDialog(parent, title, QSettings().value("lastFolder").toString());
    if (!filters.isEmpty())
        dialog->setNameFilters(filters);
    // Queued, so that the dialog has gone before the next one comes.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [use](const QString &path) {
            QSettings().setValue("lastFolder", QFileInfo(path).path());
            use(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

QMessageBox *messageBox(QWidget *parent, const QString &icon, const QString &text, const QString &detail)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(QGuiApplication::applicationDisplayName());
    box->setIconPixmap(themedIcon(icon).pixmap(QSize(40, 40), box->devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setText(detail.isEmpty() ? text : text + "\n\n" + detail);
    return box;
}

} // namespace

QString capitalized(const QString &message)
{
    return message.left(1).toUpper() + message.mid(1);
}

QString plainToolTip(const QString &text)
{
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString plainMenuText(const QString &text)
{
    return text.simplified().replace('&', "&&");
}

QString fileNameFor(const QString &name, const QString &extension)
{
    static const QRegularExpression unwanted(
        R"(\.(rle|mc|cells|life?|csv|mcl|txt|png)(\.gz)?$|[/\\:*?"<>|])");
    return name.simplified().remove(unwanted).left(80) + '.' + extension;
}

void present(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ask(QWidget *parent, const QString &question, const QString &detail, const std::vector<Answer> &answers)
{
    QMessageBox *box = messageBox(parent, "identify", question, detail);
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.label, answer.role);
        if (answer.action)
            QObject::connect(button, &QPushButton::clicked, parent,
                             [=] { QMetaObject::invokeMethod(parent, answer.action, Qt::QueuedConnection); });
        if (!box->defaultButton())
            box->setDefaultButton(button);
        box->setEscapeButton(button);
    }
    present(box);
}

void showProblem(QWidget *parent, const QString &title, const QString &detail)
{
    present(messageBox(parent, "problem", title, detail));
}

void showAbout(QWidget *parent, const QString &title, const QString &detail)
{
    present(messageBox(parent, "rainbowlife", title, detail));
}

void askText(QWidget *parent, const QString &title, const QString &label, const QString &text,
             const std::function<QString(const QString &)> &accept)
{
    auto *dialog = new QDialog(parent);
    dialog->setMinimumWidth(400);
    auto *field = new QLineEdit(text);
    QLabel *problem = plainLabel("problem");
    QFormLayout *form = formLayout();
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(label, field);
    form->addRow(problem);
    field->selectAll();
    QDialogButtonBox *buttons = layOutDialog(dialog, title, form, Tr::tr("OK"));
    QObject::disconnect(buttons, &QDialogButtonBox::accepted, dialog, nullptr);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        problem->setText(capitalized(accept(field->text())));
        if (problem->text().isEmpty())
            dialog->accept();
    });
    present(dialog);
}

void askColor(QWidget *parent, QRgb color, const std::function<void(QRgb)> &use)
{
    auto *dialog = new QColorDialog(QColor(color), parent);
    QObject::connect(dialog, &QColorDialog::colorSelected, parent,
                     [use](const QColor &chosen) { use(chosen.rgb() & RGB_MASK); });
    present(dialog);
}

void askOpenPath(QWidget *parent, const QString &title, const QStringList &filters, const UsePath &use)
{
    QFileDialog *dialog = fileDialog(parent, title, filters + QStringList{Tr::tr("All files") + " (*)"}, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog);
}

void askFolder(QWidget *parent, const QString &title, const UsePath &use)
{
    QFileDialog *dialog = fileDialog(parent, title, {}, use);
    dialog->setFileMode(QFileDialog::Directory);
    present(dialog);
}

void askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QStringList &filters,
                 const UsePath &use)
{
    QFileDialog *dialog = fileDialog(parent, title, filters, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto followFilter = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1, 1).section(' ', 0, 0).remove(')'));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    const QString filter = filters.filter("*." + QFileInfo(suggestion).suffix()).value(0, filters.first());
    dialog->selectNameFilter(filter);
    followFilter(filter);
    dialog->selectFile(suggestion);
    present(dialog);
}

} // namespace rainbow
