#pragma once

#include "ui/scripts/ScriptRunner.h"

namespace rainbow {

/// The only ways, but for the console, in which a script comes to run.
class ScriptActions : public QObject
{
public:
    ScriptActions(const Workspace &workspace, ScriptRunner &runner);

    QAction *run;
    QAction *recent;
    QAction *examples;
    QAction *own;
    QAction *golly;

private:
    /// It is filled each time that it opens.
    QAction *addMenu(const QString &id, const QString &title, const std::function<QStringList()> &paths);
    void askAndRun();
    void runFile(const QString &path);

    Workspace m_workspace;
    ScriptRunner &m_runner;
};

} // namespace rainbow
