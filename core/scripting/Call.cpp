#include "core/scripting/Call.h"

#include "core/base/Failure.h"
#include "core/base/Tr.h"
#include <cstring>
#include <lua.hpp>

namespace rainbow::script {
namespace {

const char colorTable = 0; ///< Its address is the table's key in the registry.

struct Pusher {
    void operator()(std::nullptr_t) const { lua_pushnil(state); }
    void operator()(bool flag) const { lua_pushboolean(state, flag); }
    void operator()(qint64 number) const { lua_pushinteger(state, number); }
    void operator()(double number) const { lua_pushnumber(state, number); }
    void operator()(const QByteArray &text) const { lua_pushlstring(state, text.constData(), text.size()); }

    template <class Item>
    void operator()(const std::vector<Item> &items) const
    {
        lua_createtable(state, static_cast<int>(items.size()), 0);
        for (std::size_t i = 0; i < items.size(); ++i) {
            (*this)(items[i]);
            lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
        }
    }

    void operator()(const Fields &fields) const
    {
        lua_newtable(state);
        for (const Field &field : fields) {
            std::visit(*this, field.value);
            lua_setfield(state, -2, field.name.constData());
        }
    }

    void operator()(const CellArray &array) const
    {
        lua_createtable(state, static_cast<int>(array.cells.size() * (array.hasStates ? 3 : 2) + 1), 0);
        lua_Integer size = 0;
        const auto append = [&](lua_Integer number) {
            lua_pushinteger(state, number);
            lua_rawseti(state, -2, ++size);
        };
        for (const PlacedCell &placed : array.cells) {
            append(placed.position.x);
            append(placed.position.y);
            if (array.hasStates)
                append(stateOf(placed.cell));
        }
        if (array.hasStates && size > 0 && size % 2 == 0)
            append(0);
        if (!array.hasColors)
            return;
        lua_rawgetp(state, LUA_REGISTRYINDEX, &colorTable);
        lua_pushvalue(state, -2);
        auto *colors = static_cast<Color *>(lua_newuserdatauv(state, array.cells.size() * sizeof(Color), 0));
        for (const PlacedCell &placed : array.cells)
            *colors++ = colorOf(placed.cell);
        lua_rawset(state, -3);
        lua_pop(state, 1);
    }

    lua_State *state;
};

} // namespace

CellArray CellArray::of(const Pattern &pattern, int states, std::size_t mostBytes)
{
    if (pattern.population() > mostBytes / (3 * sizeof(PlacedCell)))
        throw Failure(ErrorKind::Limit, Tr::tr("there are too many cells for a cell array"));
    return {pattern.toCells(), states > 2, true};
}

void Call::prepare(lua_State *state)
{
    lua_newtable(state);
    lua_newtable(state);
    lua_pushliteral(state, "k");
    lua_setfield(state, -2, "__mode");
    lua_setmetatable(state, -2);
    lua_rawsetp(state, LUA_REGISTRYINDEX, &colorTable);
}

void Call::begin(lua_State *state)
{
    m_state = state;
    m_results.clear();
}

void Call::reject(int index, const QString &expected)
{
    throw Failure(Tr::tr("argument %1 must be %2").arg(QString::number(index), expected));
}

bool Call::has(int index) const
{
    return !lua_isnoneornil(m_state, index);
}

bool Call::isTable(int index) const
{
    return lua_istable(m_state, index);
}

qint64 Call::integer(int index) const
{
    int isWhole = 0;
    const lua_Integer value = lua_tointegerx(m_state, index, &isWhole);
    if (!isWhole)
        reject(index, Tr::tr("a whole number"));
    return value;
}

qint64 Call::between(int index, qint64 least, qint64 most) const
{
    const qint64 value = integer(index);
    if (value < least || value > most)
        reject(index, Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

double Call::number(int index) const
{
    if (!lua_isnumber(m_state, index))
        reject(index, Tr::tr("a number"));
    return lua_tonumber(m_state, index);
}

bool Call::flag(int index, bool otherwise) const
{
    return has(index) ? lua_toboolean(m_state, index) : otherwise;
}

/// Lua would allocate to spell a number, and so might raise.
QByteArray Call::bytesAt(int place) const
{
    if (lua_isinteger(m_state, place))
        return QByteArray::number(lua_tointeger(m_state, place));
    if (lua_type(m_state, place) == LUA_TNUMBER)
        return QByteArray::number(lua_tonumber(m_state, place), 'g', 14);
    if (lua_isboolean(m_state, place))
        return lua_toboolean(m_state, place) ? "true" : "false";
    std::size_t size = 0;
    const char *start = lua_tolstring(m_state, place, &size);
    return {start, static_cast<qsizetype>(size)};
}

QByteArray Call::bytes(int index) const
{
    if (!lua_isstring(m_state, index))
        reject(index, Tr::tr("text"));
    return bytesAt(index);
}

int Call::choice(int index, const QStringList &words) const
{
    const QString word = text(index);
    for (int place = 0; place < words.size(); ++place) {
        if (words[place].compare(word, Qt::CaseInsensitive) == 0)
            return place;
    }
    reject(index, Tr::tr("one of: %1").arg(words.join(", ")));
}

Numbers Call::numbers(int index) const
{
    if (!lua_istable(m_state, index))
        reject(index, Tr::tr("an array of whole numbers"));
    Numbers all;
    for (lua_Integer i = 1, size = static_cast<lua_Integer>(lua_rawlen(m_state, index)); i <= size; ++i) {
        int isWhole = 0;
        lua_rawgeti(m_state, index, i);
        all.push_back(lua_tointegerx(m_state, -1, &isWhole));
        lua_pop(m_state, 1);
        if (!isWhole || !isCoord(all.back()))
            reject(index, Tr::tr("an array of whole numbers"));
    }
    return all;
}

Rect Call::rect(int index) const
{
    const Numbers all = numbers(index);
    if (all.empty())
        return {};
    if (all.size() != 4 || all[2] < 1 || all[3] < 1 || !isCoord(Wide{all[0]} + all[2] - 1) ||
        !isCoord(Wide{all[1]} + all[3] - 1))
        reject(index, Tr::tr("{} or {x, y, width, height}"));
    return {all[0], all[1], all[2], all[3]};
}

CellArray Call::cells(int index) const
{
    const Numbers all = numbers(index);
    CellArray array{{}, all.size() % 2 == 1};
    const std::size_t stride = array.hasStates ? 3 : 2;
    lua_rawgetp(m_state, LUA_REGISTRYINDEX, &colorTable);
    lua_pushvalue(m_state, index);
    lua_rawget(m_state, -2);
    array.hasColors = lua_rawlen(m_state, -1) == all.size() / stride * sizeof(Color);
    const auto *colors = static_cast<const Color *>(lua_touserdata(m_state, -1));
    lua_pop(m_state, 2);
    for (std::size_t i = 0; i + stride <= all.size(); i += stride) {
        const qint64 state = array.hasStates ? all[i + 2] : 1;
        if (state < 0 || state > 255)
            reject(index, Tr::tr("a cell array with states from 0 to 255"));
        array.cells.push_back(
            {{all[i], all[i + 1]},
             state ? makeCell(array.hasColors ? colors[i / stride] : white, state) : deadCell});
    }
    return array;
}

std::optional<int> Call::wholeSetting(int index, const char *name, int least, int most) const
{
    const std::optional<QString> given = setting(index, name);
    if (!given)
        return {};
    bool isNumber = false;
    const int value = given->toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw Failure(Tr::tr("argument %1 must be %2")
                          .arg(name, Tr::tr("a whole number from %1 to %2").arg(least).arg(most)));
    return value;
}

std::optional<QString> Call::setting(int index, const char *name) const
{
    if (!has(index))
        return {};
    if (!lua_istable(m_state, index))
        reject(index, Tr::tr("a table of settings"));
    std::optional<QString> found;
    for (lua_pushnil(m_state); lua_next(m_state, index); lua_pop(m_state, 1)) {
        if (lua_type(m_state, -2) == LUA_TSTRING && std::strcmp(lua_tostring(m_state, -2), name) == 0)
            found = QString::fromUtf8(bytesAt(-1));
    }
    return found;
}

int Call::pushResults()
{
    const int count = static_cast<int>(m_results.size());
    for (const Value &value : m_results)
        std::visit(Pusher{m_state}, value);
    return count;
}

} // namespace rainbow::script
