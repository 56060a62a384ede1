#pragma once

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

// Small makers that keep the docks and dialogs alike. `name` is a widget's object name.

namespace rainbow {

/// Wraps, and never takes its text for HTML. The style sheet knows the names "hint", "heading", "section" and
/// "problem".
QLabel *plainLabel(const char *name, const QString &text = {});
void prepareComboBox(QComboBox &box, const char *name);
/// For rows that come from data. ChoiceBox is for rows that stand for values.
QComboBox *comboBox(const char *name);
/// Reports a typed number only when it is complete.
QSpinBox *spinBox(const char *name, int least, int most, int value = 0);
QToolButton *iconButton(const char *icon, const QString &text);
/// With the action's words beside its icon.
QToolButton *wordButton(QAction *action);

/// Opens a menu of the actions, in which null is a separator.
QToolButton *menuButton(const QString &text, const QList<QAction *> &actions);
/// Names a widget that has no label, for screen readers and as its tooltip.
template <class Widget>
Widget *described(Widget *widget, const QString &text)
{
    widget->setAccessibleName(text);
    widget->setToolTip(text);
    return widget;
}

QFormLayout *formLayout(QWidget *parent = nullptr);
/// Lines up the fields of all the forms inside `parent`.
void alignForms(QWidget *parent);
/// The first widget takes any spare room.
QHBoxLayout *rowOf(std::initializer_list<QWidget *> widgets);
/// A form of options, with a preview to its left if there is one, over OK and Cancel.
QDialogButtonBox *layOutDialog(QDialog *dialog, const QString &title, QFormLayout *form,
                               const QString &okText, QWidget *preview = nullptr);

/// A fixed-width font and no wrapping, as the comments of pattern files expect; or, if not, those of prose.
void keepLayout(QPlainTextEdit &text, bool keeps = true);
QPlainTextEdit *readingPane(const char *name, const QString &title);

} // namespace rainbow
