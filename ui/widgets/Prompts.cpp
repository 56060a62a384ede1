#include "ui/widgets/Prompts.h"
#include <QListWidget>

#include "core/base/Tr.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"

#include <QColorDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace rainbow {
namespace {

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

void present(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QDialog *ask(QWidget *parent, const QString &question, const QString &detail,
             const std::vector<Answer> &answers)
{
    QMessageBox *box = messageBox(parent, "identify", question, detail);
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.label, answer.role);
        if (answer.action)
            QObject::connect(button, &QPushButton::clicked, parent,
                             [=] { QMetaObject::invokeMethod(parent, answer.action, Qt::QueuedConnection); });
        if (!box->defaultButton())
            box->setDefaultButton(button);
        if (answer.role == QMessageBox::RejectRole)
            box->setEscapeButton(button);
    }
    present(box);
    return box;
}

void showProblem(QWidget *parent, const QString &title, const QString &detail)
{
    present(messageBox(parent, "problem", title, detail));
}

void showProblem(QWidget *parent, const QString &title, const Error &error)
{
    if (error.kind != ErrorKind::Cancelled)
        showProblem(parent, title, error.message);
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
    field->setAccessibleName(label);
    form->addRow(plainLabel("question", label));
    form->addRow(field);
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

QColorDialog &askColor(QWidget *parent, QRgb color, const std::function<void(QRgb)> &use)
{
    auto *dialog = new QColorDialog(QColor(color), parent);
    dialog->setWindowTitle(Tr::tr("Choose a Colour"));
    QObject::connect(dialog, &QColorDialog::colorSelected, parent,
                     [use](const QColor &chosen) { use(chosen.rgb() & RGB_MASK); });
    const QRect window = parent->window()->geometry();
    dialog->move(window.right() - dialog->sizeHint().width() - 8, window.top() + 60);
    present(dialog);
    return *dialog;
}

void askChoice(QWidget *parent, const QString &title, const QString &label, const QStringList &choices,
               const std::function<void(const QString &)> &use)
{
    auto *dialog = new QDialog(parent);
    auto *list = described(new QListWidget, label);
    list->addItems(choices);
    list->setCurrentRow(0);
    list->setMinimumSize(440, 280);
    QFormLayout *form = formLayout();
    form->addRow(plainLabel("hint", label));
    form->addRow(list);
    layOutDialog(dialog, title, form, title);
    QObject::connect(list, &QListWidget::doubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [list, use] { use(list->currentItem()->text()); });
    present(dialog);
}

} // namespace rainbow
