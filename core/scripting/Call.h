#pragma once

#include "core/model/Pattern.h"
#include "core/scripting/LuaText.h"
#include <QString>
#include <QStringList>
#include <variant>

struct lua_State;

namespace rainbow::script {

class Session;

/// Golly's list of cells. Colours travel beside it, for as long as its length stays the same.
struct CellArray {
    std::vector<PlacedCell> cells; ///< In state 0 too, if it has states.
    bool hasStates = false;
    bool hasColors = false;

    static CellArray of(const Pattern &pattern, int states, std::size_t mostBytes) noexcept(false);
    Pattern toPattern() const noexcept(false) { return Pattern::fromCells(cells); }
};

struct Field;
using Numbers = std::vector<qint64>;
using Texts = std::vector<QByteArray>;
using Fields = std::vector<Field>;
using Value =
    std::variant<std::nullptr_t, bool, qint64, double, QByteArray, Numbers, Texts, CellArray, Fields>;

struct Field {
    QByteArray name;
    Value value;
};

/// One call from Lua. Its arguments count from 1, and a reader throws Failure if one is not as it should be.
/// Nothing here raises a Lua error, but for pushResults().
class Call
{
public:
    /// Gives the state the table in which cell arrays have their colours.
    static void prepare(lua_State *state);

    void begin(lua_State *state);
    bool has(int index) const;
    bool isTable(int index) const;
    qint64 integer(int index) const noexcept(false);
    qint64 integer(int index, qint64 otherwise) const noexcept(false)
    {
        return has(index) ? integer(index) : otherwise;
    }
    qint64 between(int index, qint64 least, qint64 most) const noexcept(false);
    double number(int index) const noexcept(false);
    bool flag(int index, bool otherwise) const;
    QByteArray bytes(int index) const noexcept(false);
    QString text(int index) const noexcept(false) { return fromLua(bytes(index)); }
    QString text(int index, const QString &otherwise) const noexcept(false)
    {
        return has(index) ? text(index) : otherwise;
    }
    /// Its place in the list, whatever its case.
    int choice(int index, const QStringList &words) const noexcept(false);
    Point point(int index) const noexcept(false)
    {
        return {between(index, -maxCoord, maxCoord), between(index + 1, -maxCoord, maxCoord)};
    }
    Color color(int index) const noexcept(false) { return static_cast<Color>(between(index, 0, white)); }
    Numbers numbers(int index) const noexcept(false);
    /// Empty for {}.
    Rect rect(int index) const noexcept(false);
    CellArray cells(int index) const noexcept(false);
    /// Of the table at `index`, if there is one.
    std::optional<QString> setting(int index, const char *name) const noexcept(false);
    std::optional<int> wholeSetting(int index, const char *name, int least, int most) const noexcept(false);

    void give(Value value) { m_results.push_back(std::move(value)); }
    void giveNumber(qint64 number) { give(number); }
    void giveText(const QString &text) { give(toLua(text)); }
    void giveRect(const Rect &area)
    {
        give(area.isEmpty() ? Numbers() : Numbers{area.x, area.y, area.width, area.height});
    }
    /// Whether pushing the results can fail, or run a finaliser.
    bool needsMemory() const
    {
        return !m_results.empty() &&
               (m_results.size() > 1 || !std::holds_alternative<qint64>(m_results.front()));
    }
    int pushResults();

private:
    [[noreturn]] static void reject(int index, const QString &expected);
    QByteArray bytesAt(int place) const;

    lua_State *m_state = nullptr;
    std::vector<Value> m_results;
};

struct Function {
    const char *name;
    void (*run)(Session &session, Call &call);
};
using Functions = std::vector<Function>;

// Golly's,
Functions cellFunctions();
Functions selectionFunctions();
Functions controlFunctions();
Functions fileFunctions();
Functions viewFunctions();
Functions layerFunctions();
Functions settingFunctions();
Functions userFunctions();
// ours,
Functions rainbowFunctions();
Functions findingFunctions();
// and those that only the prelude calls.
Functions preludeFunctions();

} // namespace rainbow::script
