#include "core/scripting/Interpreter.h"

#include "core/scripting/LuaThread.h"
#include "core/scripting/Runtime.h"

namespace rainbow::script {
namespace {

/// Lua's errors are only text, so the kind of one that came from our functions is found by its words.
[[noreturn]] void throwScriptError(const Session &session, const Error &error)
{
    // Wherever it was met, and whatever traceback the script has added, there is nothing in it to mend.
    if (error.message.contains(noOverlayMessage()))
        throw Failure(
            Tr::tr("%1 needs Golly's overlay, which Rainbow Life does not have.").arg(session.script.name));
    const bool isOurs = session.lastFailure && error.message.contains(session.lastFailure->message);
    throw Failure(isOurs ? session.lastFailure->kind : error.kind, error.message);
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

Result<> Interpreter::execute(Session &session)
{
    const std::shared_ptr<Runtime> runtime =
        m_runtime ? std::move(m_runtime) : std::make_shared<Runtime>(m_resources.memoryBytes);
    const auto work = [runtime, script = session.script] {
        const Result<> outcome = attempt([&] { runtime->execute(script); });
        if (!script.isTyped)
            runtime->close();
        orThrow(outcome);
    };
    runtime->serve(&session);
    const std::optional<Result<>> outcome = runUnlessStuck(work, session.task);
    runtime->serve(nullptr);
    if (outcome && session.script.isTyped)
        m_runtime = runtime;
    return outcome.value_or(failure(ErrorKind::Cancelled, {}));
}

Result<> Interpreter::run(const Script &script, Host &host, Task &task)
{
    return attempt([&] {
        Session session(script, host, m_resources, task);
        const Result<> outcome = execute(session);
        session.showNow();
        if (task.isCancelled())
            session.stop();
        if (!session.lastError.isEmpty())
            throwScriptError(session, {ErrorKind::BadInput, session.lastError});
        if (failedWith(outcome, ErrorKind::Limit))
            throw Failure(ErrorKind::Limit, script.name + ": " + outcome.error().message);
        if (!outcome && !session.hasExited)
            throwScriptError(session, outcome.error());
    });
}

} // namespace rainbow::script
