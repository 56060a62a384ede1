#pragma once

#include "core/choice/EngineChoice.h"

#include <random>

// What the tests share. A helper that cannot do its job throws Failure, which fails the test.

namespace rainbow::test {

inline constexpr Color red = 0xff0000;
inline constexpr Color green = 0x00ff00;
inline constexpr Color blue = 0x0000ff;

inline constexpr auto glider = "bo$2bo$3o!";
inline constexpr auto acorn = "bo$3bo$2o2b3o!";
inline constexpr auto rPentomino = "b2o$2o$bo!";
inline constexpr auto gosperGun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/// A rule file under which a cell in state 1 moves east, and leaves state 2 behind.
inline constexpr auto walkerRule =
    "@RULE Walker\nIt walks <east>.\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n"
    "var a={0,1,2}\nvar b={a}\n0,1,a,1\n1,a,b,2\n@COLORS\n1 255 0 0\n2 0 0 255\n@NAMES\n1 <b>walker\n2 "
    "track\n";

/// As orThrow(), and the message reaches the test's log.
template <class T>
T must(Result<T> result)
{
    if (!result)
        qWarning("%s", qPrintable(result.error().message));
    return orThrow(std::move(result));
}

/// `Dice-N` is the table that Dice(N) makes.
Rule ruleOf(const QString &text);
/// From an RLE body.
Pattern cellsOf(const char *items, Point corner = {});
World after(const World &world, Generation count, Engine engine = Engine::Tiles);
quint64 count(const Pattern &cells);

/// Where two patterns first differ, in words; empty if they are equal.
QString difference(const Pattern &actual, const Pattern &expected);

QString dataPath(const QString &name);
/// Under the sanitizers and QEMU, where long runs are cut short.
inline bool isBrief()
{
    return qEnvironmentVariableIsSet("RAINBOW_BRIEF");
}
QByteArray contentsOf(const QString &path);

/// Seeded makers of rules and worlds.
class Dice
{
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    int between(int low, int high) { return low + static_cast<int>(m_engine() % (high - low + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }
    template <class T>
    T oneOf(std::initializer_list<T> items)
    {
        return items.begin()[between(0, static_cast<int>(items.size()) - 1)];
    }

    enum class Family {
        LifeLike,
        Neighborhoods,
        Hensel,
        Map,
        Wolfram,
        B0,
        Generations,
        Larger,
        Weighted,
        OddKernel,
        Alternating,
        Marked,
        Table,
        Triangles,
        Margolus,
        Particles,
        Cyclic,
        Line,
        Lookup
    };
    static constexpr int familyCount = 19;

    /// With a random grid that suits it.
    QString rule(Family family);
    /// The sections of a rule file, of any neighbourhood and symmetry. Empty space stays empty.
    QByteArray table();
    /// Any that the rule allows, at any strength.
    Inheritance inheritance(const Rule &rule);
    /// A coloured soup on the rule's grid, across tile borders where the grid allows, with every state.
    Pattern soup(const Rule &rule);

private:
    QString counts(int least, int most, bool withLetters = false);
    QString law(Family family);
    QString oddKernel();
    QString numbers(int count, int most, const QString &separator);
    QString sixteen();
    QString laterLaw(Family family);
    QString grid(bool onlySimple);

    std::mt19937 m_engine;
};

} // namespace rainbow::test

#define COMPARE_CELLS(actual, expected) QCOMPARE(rainbow::test::difference(actual, expected), QString())
#define VERIFY_SAYS(message, words) QVERIFY2(QString(message).contains(words), qPrintable(QString(message)))
#define VERIFY_FAILS(result, words)                                                                          \
    do {                                                                                                     \
        const auto outcome = (result);                                                                       \
        QVERIFY(!outcome.has_value());                                                                       \
        VERIFY_SAYS(outcome.error().message, words);                                                         \
    } while (false)
