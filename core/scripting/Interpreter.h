#pragma once

#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

namespace rainbow::script {

class LuaState;

/// Runs scripts that use Golly's interface. Their globals stay for the next.
class Interpreter
{
public:
    /// Lua may take half of the memory, and the engines the rest.
    explicit Interpreter(Resources resources);
    ~Interpreter();

    /// However it ends, the host has been shown the whole worlds that it left.
    [[nodiscard]] Outcome<> run(const Script &script, Host &host, Task &task);

private:
    struct Callbacks;

    void prepare() noexcept(false);
    void offer(const Functions &functions, const char *prefix);
    void execute(const Script &script) noexcept(false);
    bool perform(lua_State *state) noexcept;
    bool mayGoOn(lua_State *state) noexcept;

    Resources m_resources;
    Session *m_session = nullptr;
    Call m_call;
    bool m_isInCall = false;
    QByteArray m_error;

    std::unique_ptr<LuaState> m_lua;
};

} // namespace rainbow::script
