#include "core/scripting/Interpreter.h"

#include "core/scripting/LuaThread.h"
#include "core/scripting/Runtime.h"

namespace rainbow::script {
namespace {

/// Lua's errors are only text, so a limit that one of our functions reached is known again by its words.
[[noreturn]] void throwScriptError(const Session &session, const Error &error)
{
    const bool isLimit = !session.lastLimit.isEmpty() && error.message.contains(session.lastLimit);
    throw Failure(isLimit ? ErrorKind::Limit : error.kind, error.message);
}

} // namespace

Interpreter::Interpreter(Resources resources) : m_resources(resources.withDefaults())
{
    m_resources.memoryBytes /= 2;
}

Interpreter::~Interpreter()
{
    if (!m_runtime)
        return;
    // A finaliser may never end.
    Task impatient;
    impatient.cancel();
    std::ignore = runUnlessStuck([runtime = std::move(m_runtime)] { runtime->close(); }, impatient);
}

Outcome<> Interpreter::execute(Session &session)
{
    const std::shared_ptr<Runtime> runtime =
        m_runtime ? std::move(m_runtime) : std::make_shared<Runtime>(m_resources.memoryBytes);
    const auto work = [runtime, script = session.script] {
        const Outcome<> outcome = attempt([&] { runtime->execute(script); });
        if (!script.isTyped)
            runtime->close();
        orThrow(outcome);
    };
    runtime->serve(&session);
    const std::optional<Outcome<>> outcome = runUnlessStuck(work, session.task);
    runtime->serve(nullptr);
    if (outcome && session.script.isTyped)
        m_runtime = runtime;
    return outcome.value_or(Error{ErrorKind::Cancelled, {}});
}

Outcome<> Interpreter::run(const Script &script, Host &host, Task &task)
{
    return attempt([&] {
        Session session(script, host, m_resources, task);
        const Outcome<> outcome = execute(session);
        session.showNow();
        if (task.isCancelled())
            session.stop();
        if (!session.lastError.isEmpty())
            throwScriptError(session, {ErrorKind::BadInput, session.lastError});
        if (outcome.failedWith(ErrorKind::Limit))
            throw Failure(ErrorKind::Limit, script.name + ": " + outcome.error());
        if (!outcome && !session.hasExited)
            throwScriptError(session, outcome.problem());
    });
}

} // namespace rainbow::script
