#pragma once

#include "core/scripting/Interpreter.h"
#include "ui/canvas/tools/PointerTools.h"
#include "ui/canvas/tools/Toolbox.h"
#include "ui/jobs/Jobs.h"
#include "ui/scripts/ScriptEvents.h"
#include "ui/scripts/TabMirror.h"
#include "ui/scripts/WindowHost.h"
#include <QTimer>

namespace rainbow {

/// Runs a window's one script at a time, in the background.
class ScriptRunner : public QObject
{
    Q_OBJECT

public:
    ScriptRunner(const Workspace &workspace, Toolbox &toolbox);
    ~ScriptRunner() override;

    bool isRunning() const { return m_run != nullptr; }
    void runFile(const QString &path);
    /// Its globals stay for the next line.
    void runLine(const QString &line);
    void stop();

    // For the WindowHost, while a script runs.
    const Workspace &workspace() const { return m_workspace; }
    const QString &scriptName() const { return m_run->name; }
    TabMirror &mirror() { return m_run->mirror; }
    ScriptEvents &events() { return m_run->events; }
    void listen(bool isOn);
    void collectSoon();
    void collectNews();

signals:
    void started(const QString &name);
    void said(const QString &message);
    void printed(const QString &lines, bool isError);
    void finished();

private:
    struct Run {
        Run(ScriptRunner &runner, QString scriptName, bool typed)
            : name(std::move(scriptName)), mirror(runner.m_workspace, Tr::tr("Run Script")),
              events(runner.m_workspace), host(std::make_shared<WindowHost>(runner)), isTyped(typed)
        {
        }

        QString name;
        TabMirror mirror;
        ScriptEvents events;
        std::shared_ptr<WindowHost> host;
        std::shared_ptr<Task> task;
        std::optional<script::Layout> layout;
        QString message;
        bool isTyped;
    };

    bool isFree();
    void start(const QString &name, const std::function<script::Script()> &read,
               std::shared_ptr<script::Interpreter> interpreter);
    void abandon();
    void finish(const Result<> &outcome);

    Workspace m_workspace;
    Toolbox &m_toolbox;
    PanTool m_pan;
    std::unique_ptr<Run> m_run;
    std::shared_ptr<script::Interpreter> m_console;
    QTimer m_collectTimer;
    QTimer m_patienceTimer;
    Jobs m_jobs{Jobs::Order::Together};
};

} // namespace rainbow
