#include "ui/scripts/WindowHost.h"

#include "ui/scripts/ScriptQuestions.h"
#include "ui/scripts/ScriptRunner.h"
#include <QClipboard>
#include <QGuiApplication>
#include <future>

namespace rainbow {

WindowHost::News WindowHost::takeNews()
{
    const std::scoped_lock lock(m_mutex);
    m_isAnnounced = false;
    return std::exchange(m_news, {});
}

void WindowHost::addEvent(const QString &event)
{
    const std::scoped_lock lock(m_mutex);
    m_events.push_back(event);
}

void WindowHost::close()
{
    m_runner = nullptr;
    m_isClosed = true;
}

void WindowHost::post(const std::function<void(ScriptRunner &)> &action)
{
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [self = shared_from_this(), action] {
            if (self->m_runner)
                action(*self->m_runner);
        },
        Qt::QueuedConnection);
}

template <class Value, class Action>
Value WindowHost::await(const Action &action)
{
    const auto promise = std::make_shared<std::promise<Value>>();
    std::future<Value> answer = promise->get_future();
    post([promise, action](ScriptRunner &runner) {
        runner.collectNews();
        action(runner, [promise](const Value &value) { promise->set_value(value); });
    });
    while (answer.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (m_isClosed)
            throw Failure(ErrorKind::Cancelled, Tr::tr("cancelled"));
    }
    return answer.get();
}

template <class Get>
auto WindowHost::fetch(const Get &get)
{
    return await<std::invoke_result_t<Get, ScriptRunner &>>(
        [get](ScriptRunner &runner, const auto &reply) { reply(get(runner)); });
}

/// With the mutex held.
void WindowHost::announce()
{
    if (!std::exchange(m_isAnnounced, true))
        post(&ScriptRunner::collectSoon);
}

script::Layout WindowHost::begin()
{
    return await<script::Layout>(
        [](ScriptRunner &runner, const auto &reply) { runner.mirror().gather(reply); });
}

void WindowHost::show(const script::Layout &layout)
{
    const std::scoped_lock lock(m_mutex);
    m_news.layout = layout;
    announce();
}

void WindowHost::say(const QString &message)
{
    const std::scoped_lock lock(m_mutex);
    m_news.message = message.left(1000);
    announce();
}

void WindowHost::print(const QString &line)
{
    constexpr qsizetype mostWaiting = 500;
    const std::scoped_lock lock(m_mutex);
    if (m_news.lines.size() == mostWaiting)
        m_news.lines.removeFirst();
    m_news.lines << line.left(4000);
    announce();
}

std::optional<QString> WindowHost::ask(const script::Question &question)
{
    return await<std::optional<QString>>([question](ScriptRunner &runner, const auto &reply) {
        askForScript(runner.workspace().window, runner.scriptName(), question, reply);
    });
}

Camera WindowHost::camera()
{
    return fetch([](ScriptRunner &runner) { return runner.workspace().canvas().camera(); });
}

void WindowHost::setCamera(const Camera &camera)
{
    post([camera](ScriptRunner &runner) { runner.workspace().canvas().navigator().setCamera(camera); });
}

QString WindowHost::clipboard()
{
    return fetch([](ScriptRunner &) { return QGuiApplication::clipboard()->text(); });
}

void WindowHost::setClipboard(const QString &text)
{
    fetch([text](ScriptRunner &) {
        QGuiApplication::clipboard()->setText(text);
        return true;
    });
}

int WindowHost::drawingState()
{
    return fetch([](ScriptRunner &runner) {
        const Workspace &workspace = runner.workspace();
        return workspace.ink.erases() ? 0 : workspace.ink.stateIn(workspace.current->status().rule);
    });
}

void WindowHost::setDrawingState(int state)
{
    fetch([state](ScriptRunner &runner) {
        runner.workspace().ink.setState(state);
        return true;
    });
}

QString WindowHost::nextEvent()
{
    if (!std::exchange(m_isListening, true))
        post([](ScriptRunner &runner) { runner.listen(true); });
    const std::scoped_lock lock(m_mutex);
    if (m_events.empty())
        return {};
    QString event = m_events.front();
    m_events.pop_front();
    return event;
}

void WindowHost::stopListening()
{
    if (std::exchange(m_isListening, false))
        post([](ScriptRunner &runner) { runner.listen(false); });
}

void WindowHost::handleEvent(const QString &event)
{
    fetch([event](ScriptRunner &runner) {
        runner.events().handle(event);
        return true;
    });
}

std::optional<Point> WindowHost::pointer()
{
    return fetch([](ScriptRunner &runner) { return runner.events().pointer(); });
}

} // namespace rainbow
