#pragma once

#include "core/formats/FormatTable.h"
#include "core/formats/io/Disk.h"

#include <QWidget>

namespace rainbow {

// Dialogs that ask for files. Each returns at once, and calls back.

using UsePath = std::function<void(const QString &)>;
using UseDestination = std::function<void(const Destination &)>;

/// `kind` names the files that match `patterns`.
void askOpenPath(QWidget *parent, const QString &title, const QString &kind, const QStringList &patterns,
                 const UsePath &use);
/// Calls `use` for each file that is chosen.
void askOpenPaths(QWidget *parent, const QString &title, const QString &kind, const QStringList &patterns,
                  const UsePath &use);
void askFolder(QWidget *parent, const QString &title, const UsePath &use);
/// A name with no extension for this purpose gets that of the chosen filter. If a file has the name that
/// results, it asks first; otherwise the destination replaces nothing.
void askDestination(QWidget *parent, const QString &title, const QString &suggestion, Purpose purpose,
                    const UseDestination &use);
/// A document's name, made fit to suggest as a file's.
QString fileNameFor(const QString &name, Format format);

} // namespace rainbow
