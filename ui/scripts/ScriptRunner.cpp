#include "ui/scripts/ScriptRunner.h"

#include "ui/widgets/Prompts.h"
#include <QFileInfo>

namespace rainbow {

ScriptRunner::ScriptRunner(const Workspace &workspace, Toolbox &toolbox)
    : m_workspace(workspace), m_toolbox(toolbox), m_pan(workspace.canvases)
{
    m_collectTimer.setSingleShot(true);
    m_collectTimer.setInterval(8);
    m_patienceTimer.setSingleShot(true);
    m_patienceTimer.setInterval(3000); // Well after the interpreter has given up on Lua.
    connect(&m_collectTimer, &QTimer::timeout, this, &ScriptRunner::collectNews);
    connect(&m_patienceTimer, &QTimer::timeout, this, &ScriptRunner::abandon);
}

ScriptRunner::~ScriptRunner()
{
    if (m_run)
        m_run->host->close();
}

bool ScriptRunner::isFree()
{
    if (m_run)
        m_workspace.current->remark(Tr::tr("A script is running already. Esc stops it."));
    return !m_run;
}

void ScriptRunner::runFile(const QString &path)
{
    if (!isFree())
        return;
    start(
        QFileInfo(path).fileName(),
        [path, rules = m_workspace.tabs.ruleSearch()] { return script::Script::fromFile(path, rules); },
        nullptr);
    m_workspace.canvas().setFocus();
}

void ScriptRunner::runLine(const QString &line)
{
    if (!isFree())
        return;
    if (!m_console)
        m_console = std::make_shared<script::Interpreter>(m_workspace.current->resources());
    script::Script typed{Tr::tr("Console"), script::userScriptFolder(), line.toUtf8(),
                         m_workspace.tabs.ruleSearch(), true};
    start(
        typed.name, [typed] { return typed; }, m_console);
}

void ScriptRunner::start(const QString &name, const std::function<script::Script()> &read,
                         std::shared_ptr<script::Interpreter> interpreter)
{
    m_toolbox.borrow(m_pan);
    m_run = std::make_unique<Run>(*this, name, interpreter != nullptr);
    connect(&m_run->events, &ScriptEvents::escaped, this, &ScriptRunner::stop);
    connect(&m_run->mirror, &TabMirror::lost, this, &ScriptRunner::stop);
    connect(&m_run->events, &ScriptEvents::happened, this,
            [this](const QString &event) { m_run->host->addEvent(event); });
    m_run->task = m_jobs.run(
        {},
        [read, kept = std::move(interpreter), host = m_run->host,
         resources = m_workspace.current->resources()](Task *task) {
            script::Interpreter own(resources);
            orThrow((kept ? *kept : own).run(read(), *host, *task));
        },
        [this](const Result<> &outcome) { finish(outcome); });
    emit started(name);
}

void ScriptRunner::stop()
{
    if (!m_run || m_run->task->isCancelled())
        return;
    m_run->task->cancel();
    m_patienceTimer.start();
}

/// The interpreter gives up on Lua by itself, so it is one of our own functions that has not returned.
void ScriptRunner::abandon()
{
    m_jobs.abandonAll();
    m_console.reset();
    finish(failure(ErrorKind::Cancelled, {}));
}

void ScriptRunner::listen(bool isOn)
{
    m_run->events.setListening(isOn);
    if (isOn)
        m_workspace.canvas().setFocus();
}

void ScriptRunner::collectSoon()
{
    if (!m_collectTimer.isActive())
        m_collectTimer.start();
}

void ScriptRunner::collectNews()
{
    const WindowHost::News news = m_run->host->takeNews();
    if (news.layout)
        m_run->layout = news.layout;
    if (news.layout || m_run->mirror.isBehind())
        m_run->mirror.follow(*m_run->layout, false);
    if (m_run->mirror.isBehind())
        collectSoon();
    if (!news.lines.isEmpty())
        emit printed(news.lines.join('\n'), false);
    if (news.message)
        emit said(m_run->message = news.message->trimmed());
}

void ScriptRunner::finish(const Result<> &outcome)
{
    collectNews();
    if (m_run->layout)
        m_run->mirror.follow(*m_run->layout, true);
    m_collectTimer.stop();
    m_patienceTimer.stop();
    const std::unique_ptr<Run> run = std::move(m_run);
    run->host->close();
    m_toolbox.endLoan();
    Document &document = *m_workspace.current;
    if (failedWith(outcome, ErrorKind::Cancelled)) {
        document.remark(Tr::tr("The script was stopped."));
    } else if (!outcome) {
        emit printed(outcome.error().message, true);
        if (!run->isTyped)
            showProblem(&m_workspace.window, Tr::tr("The script has stopped with an error."),
                        outcome.error().message);
    } else if (!run->message.isEmpty()) {
        document.say({.text = run->message, .isVerbatim = true});
    }
    emit finished();
}

} // namespace rainbow
