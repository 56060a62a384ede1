#pragma once

#include "core/base/Failure.h"
#include <lua.hpp>
#include <memory>

namespace rainbow::script {

/// A Lua state with the standard libraries, whose memory is limited.
///
/// Lua's errors are long jumps, which run no destructor, and C++'s would leave Lua's frames half done. So a
/// function that Lua calls may raise only while it holds nothing with a destructor, and never throws.
class LuaState
{
public:
    /// `hook` is called every so many instructions, and can find `owner` again.
    LuaState(std::size_t mostBytes, void *owner, lua_Hook hook, int instructions) noexcept(false);
    LuaState(const LuaState &) = delete;
    LuaState &operator=(const LuaState &) = delete;
    ~LuaState() { lua_close(m_state); }

    operator lua_State *() const { return m_state; }
    template <class Owner>
    static Owner &ownerOf(lua_State *state)
    {
        return **static_cast<Owner **>(lua_getextraspace(state));
    }

    /// Pushes one of the scripts that are compiled in.
    void loadBundled(const char *name) noexcept(false);
    /// As lua_pcall(), but it throws what that reports.
    void call(int arguments, int results, int handler = 0) noexcept(false);
    void check(int status) noexcept(false);

private:
    static void *allocate(void *self, void *block, std::size_t oldSize, std::size_t size);

    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    lua_State *m_state;
};

} // namespace rainbow::script
