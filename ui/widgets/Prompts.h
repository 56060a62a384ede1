#pragma once

#include "core/base/Failure.h"

#include <QColorDialog>
#include <QDialog>
#include <QMessageBox>

// Dialogs that never start an event loop of their own: each returns at once, and calls back. All text is
// plain.

namespace rainbow {

/// Messages from the core are clauses; this makes one start as a sentence does.
QString capitalized(const QString &message);
/// For a tooltip, which would otherwise guess whether it is HTML.
QString plainToolTip(const QString &text);
/// For a menu, where & marks a key and a tab starts a shortcut.
QString plainMenuText(const QString &text);

struct Answer {
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> action{};
};

/// The first answer is the default, and the one that rejects is what Escape gives.
QDialog *ask(QWidget *parent, const QString &question, const QString &detail,
             const std::vector<Answer> &answers);
void showProblem(QWidget *parent, const QString &title, const QString &detail);
/// Says nothing of what the user cancelled.
void showProblem(QWidget *parent, const QString &title, const Error &error);
void showAbout(QWidget *parent, const QString &title, const QString &detail);

/// Stays open, with the reason, for as long as `accept` gives one.
void askText(QWidget *parent, const QString &title, const QString &label, const QString &text,
             const std::function<QString(const QString &)> &accept);
/// It opens at the window's side, so that the canvas can show each colour that is tried.
QColorDialog &askColor(QWidget *parent, QRgb color, const std::function<void(QRgb)> &use);
void askChoice(QWidget *parent, const QString &title, const QString &label, const QStringList &choices,
               const std::function<void(const QString &)> &use);

/// Opens it over its parent, and deletes it when it closes.
void present(QDialog *dialog);

} // namespace rainbow
