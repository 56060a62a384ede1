#include "core/scripting/LuaState.h"

#include "core/base/Tr.h"
#include "core/formats/io/Disk.h"
#include "core/scripting/LuaText.h"
#include <cstdlib>

namespace rainbow::script {
namespace {

/// Enough to set a state up, which therefore cannot fail.
constexpr std::size_t leastBytes = std::size_t{1} << 20;

} // namespace

LuaState::LuaState(std::size_t mostBytes, void *owner, lua_Hook hook, int instructions)
    : m_mostBytes(std::max(mostBytes, leastBytes)), m_state(lua_newstate(allocate, this))
{
    if (!m_state)
        throw std::bad_alloc();
    *static_cast<void **>(lua_getextraspace(m_state)) = owner;
    luaL_openlibs(m_state);
    lua_sethook(m_state, hook, LUA_MASKCOUNT, instructions);
}

void *LuaState::allocate(void *self, void *block, std::size_t oldSize, std::size_t size)
{
    auto &state = *static_cast<LuaState *>(self);
    const std::size_t others = state.m_bytes - (block ? oldSize : 0);
    if (size == 0) {
        std::free(block);
        state.m_bytes = others;
        return nullptr;
    }
    void *moved = size <= state.m_mostBytes - others ? std::realloc(block, size) : nullptr;
    if (moved)
        state.m_bytes = others + size;
    return moved;
}

void LuaState::loadBundled(const char *name)
{
    const QByteArray text = readWholeFile(QString(":/scripts/%1.lua").arg(name));
    check(
        luaL_loadbufferx(m_state, text.constData(), text.size(), ('=' + QByteArray(name)).constData(), "t"));
}

void LuaState::call(int arguments, int results, int handler)
{
    check(lua_pcall(m_state, arguments, results, handler));
}

void LuaState::check(int status)
{
    if (status == LUA_OK)
        return;
    const QString message = lua_type(m_state, -1) == LUA_TSTRING ? fromLua(lua_tostring(m_state, -1)) : "?";
    lua_pop(m_state, 1);
    if (status == LUA_ERRMEM)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("the script needs more than its share of the memory limit, %1 MB").arg(m_mostBytes >> 20));
    throw Failure(message.left(2000));
}

} // namespace rainbow::script
