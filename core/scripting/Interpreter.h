#pragma once

#include "core/scripting/Session.h"

namespace rainbow::script {

class Runtime;

/// Runs scripts that use Golly's interface. The globals of a typed line stay for the next.
class Interpreter
{
public:
    /// Lua may take half of the memory, and the engines the rest.
    explicit Interpreter(Resources resources);
    ~Interpreter();
    Q_DISABLE_COPY_MOVE(Interpreter)

    /// However it ends, the host has been shown the whole worlds that it left. It returns soon after the task
    /// is cancelled, even if Lua is stuck; the globals are then lost.
    [[nodiscard]] Result<> run(const Script &script, Host &host, Task &task);

private:
    Result<> execute(Session &session);

    Resources m_resources;
    std::shared_ptr<Runtime> m_runtime;
};

} // namespace rainbow::script
