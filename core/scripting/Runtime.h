#pragma once

#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

#include <mutex>

namespace rainbow::script {

class LuaState;

/// A Lua state with Golly's functions and ours. It is all that Lua's thread owns: that thread reaches the
/// Session only while it holds a lock, so another thread can take the Session away from a script that is
/// stuck.
class Runtime
{
public:
    explicit Runtime(std::size_t mostBytes);
    ~Runtime();

    /// For any thread. It waits for a function of ours to return. Without a Session, Lua is stopped wherever
    /// it can be.
    void serve(Session *session);

    void execute(const Script &script) noexcept(false);
    /// Runs the finalisers, and forgets the globals.
    void close();

private:
    struct Callbacks;

    void prepare() noexcept(false);
    void offer(const Functions &functions, const char *prefix);
    bool perform(lua_State *state) noexcept;
    bool mayGoOn(lua_State *state) noexcept;

    std::size_t m_mostBytes;
    std::mutex m_sessionMutex;
    Session *m_session = nullptr;
    Call m_call;
    bool m_isInCall = false;
    bool m_isClosing = false;
    QByteArray m_error;

    std::unique_ptr<LuaState> m_lua;
};

} // namespace rainbow::script
