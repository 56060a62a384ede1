#include "core/scripting/LuaInheritance.h"

#include "core/base/Result.h"
#include "core/scripting/LuaState.h"
#include <mutex>

namespace rainbow::script {
namespace {

/// Any thread may call it. An error belongs to one birth, and is not remembered.
class ChildFunction
{
public:
    explicit ChildFunction(const QByteArray &recipe)
    {
        if (std::ssize(recipe) > qsizetype{mostBytes / 8})
            throw Failure(ErrorKind::Limit, Tr::tr("the inheritance holds too much data"));
        m_lua.loadBundled("sandbox");
        m_lua.loadBundled("colors");
        m_lua.call(0, 1);
        lua_pushlstring(m_lua, recipe.constData(), recipe.size());
        m_lua.call(2, 1);
    }

    Color childOf(std::span<const Color> parents) noexcept(false)
    {
        if (parents.empty())
            return inherit(Inheritance::Average, parents);
        const std::scoped_lock lock(m_mutex);
        const Result<Color> child = attempt([&] { return ask(parents); });
        if (!child)
            throw Failure(child.error().kind,
                          Tr::tr("the inheritance has failed: %1").arg(child.error().message));
        return *child;
    }

private:
    static constexpr std::size_t mostBytes = std::size_t{16} << 20;

    static void onHook(lua_State *state, lua_Debug *)
    {
        if (++LuaState::ownerOf<ChildFunction>(state).m_thousands > 1000)
            luaL_error(state, "it takes over a million steps for one birth");
    }

    Color ask(std::span<const Color> parents)
    {
        m_thousands = 0;
        lua_settop(m_lua, 1);
        lua_pushvalue(m_lua, 1);
        for (const Color parent : parents)
            lua_pushinteger(m_lua, parent);
        m_lua.call(static_cast<int>(parents.size()), 1);
        int isWhole = 0;
        const lua_Integer child = lua_tointegerx(m_lua, -1, &isWhole);
        if (!isWhole || child < 0 || child > white)
            throw Failure(Tr::tr("it must return a colour, from 0 to 0xffffff"));
        return static_cast<Color>(child);
    }

    std::mutex m_mutex;
    int m_thousands = 0;
    LuaState m_lua{mostBytes, this, onHook, 1000};
};

} // namespace

Inheritance defineInheritance(const QString &name, const QByteArray &recipe)
{
    const auto function = std::make_shared<ChildFunction>(recipe);
    constexpr std::array<Color, 3> trial{0xd05a4e, 0xe8b84a, 0x5a5ad0};
    function->childOf(trial);
    return addScriptedInheritance(
        {.name = name,
         .title = (name.left(1).toUpper() + name.mid(1)).toUtf8(),
         .description =
             QT_TRANSLATE_NOOP("rainbow::Tr", "Written in Lua. It lasts until Rainbow Life is closed."),
         .needs = InheritanceKind::Needs::CellObjects,
         .fromParents = [function](std::span<const Color> parents) { return function->childOf(parents); },
         .recipe = recipe});
}

} // namespace rainbow::script
