#pragma once

#include "ui/scripts/ScriptRunner.h"

#include <QLatin1StringView>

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

    static constexpr QLatin1StringView idPrefix{"script:"};
    /// Makes a command of each script that the menus have, so that it can be found and given a key.
    void addCommands();

private:
    /// It is filled each time that it opens.
    QAction *addMenu(const QString &id, const QString &title, const std::function<QStringList()> &paths);
    void askAndRun();
    void addCommand(const QString &path);
    void addBoundCommands();
    void runFile(const QString &path);

    Workspace m_workspace;
    ScriptRunner &m_runner;
};

} // namespace rainbow
