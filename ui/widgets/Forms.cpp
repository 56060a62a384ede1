#include "ui/widgets/Forms.h"
#include <QFontDatabase>

#include "core/base/Tr.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Icons.h"

#include <QDialog>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace rainbow {

QLabel *plainLabel(const char *name, const QString &text)
{
    auto *label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void prepareComboBox(QComboBox &box, const char *name)
{
    box.setObjectName(name);
    // After a choice with the mouse, Space should still step the world.
    box.setFocusPolicy(Qt::TabFocus);
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(8);
    box.setMaxVisibleItems(20);
}

QComboBox *comboBox(const char *name)
{
    auto *box = new QComboBox;
    prepareComboBox(*box, name);
    return box;
}

QSpinBox *spinBox(const char *name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QToolButton *iconButton(const char *icon, const QString &text)
{
    auto *button = described(new QToolButton, text);
    button->setObjectName(icon);
    button->setIcon(themedIcon(icon));
    button->setIconSize({18, 18});
    return button;
}

QToolButton *wordButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton *menuButton(const QString &text, const QList<QAction *> &actions)
{
    QToolButton *button = iconButton("more", text);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    fillWith(*button->menu(), actions);
    return button;
}

QFormLayout *formLayout(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(6);
    return form;
}

void alignForms(QWidget *parent)
{
    QList<QWidget *> labels;
    for (const QFormLayout *form : parent->findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem *label = form->itemAt(row, QFormLayout::LabelRole))
                labels << label->widget();
        }
    }
    int widest = 0;
    for (const QWidget *label : labels)
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget *label : labels)
        label->setMinimumWidth(widest);
}

QHBoxLayout *rowOf(std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, layout->count() == 0 ? 1 : 0);
    return layout;
}

QDialogButtonBox *layOutDialog(QDialog *dialog, const QString &title, QFormLayout *form,
                               const QString &okText, QWidget *preview)
{
    dialog->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(okText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *body = new QHBoxLayout;
    body->setSpacing(16);
    if (preview)
        body->addWidget(preview, 1);
    body->addLayout(form);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(body);
    layout->addSpacing(8);
    layout->addWidget(buttons);
    for (QComboBox *box : dialog->findChildren<QComboBox *>())
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return buttons;
}

void keepLayout(QPlainTextEdit &text, bool keeps)
{
    text.document()->setDefaultFont(
        QFontDatabase::systemFont(keeps ? QFontDatabase::FixedFont : QFontDatabase::GeneralFont));
    text.setLineWrapMode(keeps ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
}

QPlainTextEdit *readingPane(const char *name, const QString &title)
{
    auto *pane = new QPlainTextEdit;
    pane->setObjectName(name);
    pane->setAccessibleName(title);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    return pane;
}

} // namespace rainbow
