#include "core/scripting/Runtime.h"
#include <QScopeGuard>
#include <cstring>

#include "core/base/Result.h"
#include "core/scripting/LuaState.h"
#include "core/scripting/OtherPrograms.h"

namespace rainbow::script {
namespace {

constexpr int instructionsBetweenLooks = 4000;

bool worksAfterStop(const Function &function)
{
    return std::strcmp(function.name, "continue") == 0 || std::strcmp(function.name, "setHome") == 0;
}

} // namespace

struct Runtime::Callbacks {
    /// Its upvalues are the Function's code and its name.
    static int call(lua_State *state)
    {
        auto &self = LuaState::ownerOf<Runtime>(state);
        // A finaliser may run while results are pushed, or after the script.
        if (self.m_isClosing || self.m_isInCall)
            return 0;
        if (!self.perform(state))
            return luaL_error(state, "%s", self.m_error.constData());
        if (!self.m_call.needsMemory())
            return self.m_call.pushResults();
        lua_pushcfunction(state, pushResults);
        self.m_isInCall = true;
        const int first = lua_gettop(state);
        const int status = lua_pcall(state, 0, LUA_MULTRET, 0);
        self.m_isInCall = false;
        return status == LUA_OK ? lua_gettop(state) - first + 1 : lua_error(state);
    }

    static int pushResults(lua_State *state)
    {
        return LuaState::ownerOf<Runtime>(state).m_call.pushResults();
    }

    static void hook(lua_State *state, lua_Debug *)
    {
        auto &self = LuaState::ownerOf<Runtime>(state);
        if (!self.mayGoOn(state))
            luaL_error(state, "%s", self.m_error.constData());
    }
};

Runtime::Runtime(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

Runtime::~Runtime()
{
    close();
}

void Runtime::serve(Session *session)
{
    const std::scoped_lock lock(m_sessionMutex);
    m_session = session;
}

void Runtime::close()
{
    m_isClosing = true;
    m_lua.reset();
    m_isClosing = false;
}

bool Runtime::perform(lua_State *state) noexcept
{
    const std::scoped_lock lock(m_sessionMutex);
    if (!m_session) {
        m_error = stopWord;
        return false;
    }
    Session &session = *m_session;
    const auto &function = *static_cast<const Function *>(lua_touserdata(state, lua_upvalueindex(1)));
    const Result<> done = contained([&] {
        if ((session.isStopping() || session.hasExited) && !worksAfterStop(function))
            session.stop();
        m_call.begin(state);
        function.run(session, m_call);
    });
    if (failedWith(done, ErrorKind::Cancelled)) {
        m_error = stopWord;
        if (!session.sinceStop && session.task.isCancelled())
            session.sinceStop.emplace();
    } else if (!done) {
        const QByteArray prefix = lua_tostring(state, lua_upvalueindex(2));
        m_error =
            (prefix.isEmpty() ? QByteArray() : prefix + function.name + ": ") + toLua(done.error().message);
        session.lastFailure = done.error();
    }
    return done.has_value();
}

/// A script that is stopped gets one error, and a moment to tidy up. After that, every instruction raises
/// one.
bool Runtime::mayGoOn(lua_State *state) noexcept
{
    const std::scoped_lock lock(m_sessionMutex);
    if (m_session && !m_session->task.isCancelled()) {
        const Result<> shown = contained([this] { m_session->showIfDue(); });
        m_error = shown ? QByteArray() : shown.error().message.toUtf8();
        return shown.has_value();
    }
    m_error = stopWord;
    if (m_session && !m_session->sinceStop) {
        m_session->sinceStop.emplace();
        return false;
    }
    if (m_session && !m_session->isOverdue())
        return true;
    lua_sethook(state, Callbacks::hook, LUA_MASKCOUNT, 1);
    return false;
}

/// Adds them to the table on top of the stack.
void Runtime::offer(const Functions &functions, const char *prefix)
{
    for (const Function &function : functions) {
        new (lua_newuserdatauv(*m_lua, sizeof(Function), 0)) Function(function);
        lua_pushstring(*m_lua, prefix);
        lua_pushcclosure(*m_lua, Callbacks::call, 2);
        lua_setfield(*m_lua, -2, function.name);
    }
}

/// Leaves the error handler at the bottom of the stack.
void Runtime::prepare()
{
    m_lua = std::make_unique<LuaState>(m_mostBytes, this, Callbacks::hook, instructionsBetweenLooks);
    auto discard = qScopeGuard([this] { close(); });
    Call::prepare(*m_lua);
    m_lua->loadBundled("prelude");
    lua_newtable(*m_lua);
    for (const auto group : {cellFunctions, selectionFunctions, controlFunctions, fileFunctions,
                             viewFunctions, layerFunctions, settingFunctions, userFunctions})
        offer(group(), "g.");
    lua_newtable(*m_lua);
    offer(rainbowFunctions(), "rainbow.");
    offer(findingFunctions(), "rainbow.");
    lua_newtable(*m_lua);
    offer(preludeFunctions(), "");
    lua_pushcfunction(*m_lua, executeCommand);
    lua_setfield(*m_lua, -2, "execute");
    m_lua->loadBundled("colors");
    m_lua->call(0, 1);
    m_lua->call(4, 1);
    discard.dismiss();
}

void Runtime::execute(const Script &script)
{
    if (script.text.startsWith(LUA_SIGNATURE[0]))
        throw Failure(
            Tr::tr("%1: this is compiled Lua, and only a script's text can be run").arg(script.name));
    const auto load = [&](const QByteArray &text) {
        lua_settop(*m_lua, 1);
        return luaL_loadbufferx(*m_lua, text.constData(), text.size(),
                                ('=' + script.name.toUtf8()).constData(), "t");
    };
    const bool isFirst = !m_lua;
    if (isFirst)
        prepare();
    lua_sethook(*m_lua, Callbacks::hook, LUA_MASKCOUNT, instructionsBetweenLooks);
    if (isFirst && script.isTyped) {
        m_lua->check(load("g, r = golly(), rainbow()"));
        m_lua->call(0, 0);
    }
    const bool isExpression = script.isTyped && load("return " + script.text) == LUA_OK;
    m_lua->check(load(isExpression ? "(function(...) if select('#', ...) > 0 then print(...) end end)(" +
                                         script.text + "\n)"
                                   : script.text));
    m_lua->call(0, 0, 1);
}

} // namespace rainbow::script
