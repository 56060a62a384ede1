#include "tests/support/Worlds.h"
#include "core/formats/rules/RuleSearch.h"

#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/Hensel.h"

namespace rainbow::test {

Rule ruleOf(const QString &text)
{
    const RulePlace dice{{}, [](const QString &fileName) -> std::optional<QByteArray> {
                             bool isSeed = false;
                             const unsigned seed =
                                 fileName.section('.', 0, 0).section("Dice-", 1).toUInt(&isSeed);
                             return isSeed ? std::optional(Dice(seed).table()) : std::nullopt;
                         }};
    return must(attempt([&] { return RuleSearch{{dice}}.parse(text); }));
}

Pattern cellsOf(const char *items, Point corner)
{
    return translated(must(readPattern(QByteArray("x = 0, y = 0, rule = //256\n") + items)).world.cells,
                      corner);
}

World after(const World &world, Generation count, Engine engine)
{
    const auto automaton = must(makeAutomaton(engine, world, {}));
    must(automaton->advance(count));
    return automaton->world();
}

quint64 count(const Pattern &cells)
{
    return static_cast<quint64>(cells.population());
}

QString difference(const Pattern &actual, const Pattern &expected)
{
    if (actual == expected)
        return {};
    QString populations =
        QString("%1 cells, expected %2").arg(decimal(actual.population()), decimal(expected.population()));
    constexpr Population fewEnough = 1'000'000;
    if (std::max(actual.population(), expected.population()) > fewEnough)
        return populations;
    for (const PlacedCell &placed : overlaid(actual, expected).toCells()) {
        const Point p = placed.position;
        if (actual.at(p) != expected.at(p))
            return populations + QString("; at %1,%2: %3, expected %4")
                                     .arg(p.x)
                                     .arg(p.y)
                                     .arg(actual.at(p), 0, 16)
                                     .arg(expected.at(p), 0, 16);
    }
    return populations;
}

QString dataPath(const QString &name)
{
    return RAINBOW_SOURCE_DIR "/tests/data/" + name;
}

QByteArray contentsOf(const QString &path)
{
    return must(attemptOn(path, [&] { return readWholeFile(path); }));
}

QString Dice::counts(int least, int most, bool withLetters)
{
    QString text;
    for (int count = least; count <= most; ++count) {
        if (!chance(count == 1 ? 10 : 40))
            continue;
        text += QString::number(count);
        for (const char letter : withLetters ? henselLetters(count) : "")
            text += chance(40) ? QString(letter) : "";
    }
    return text;
}

QString Dice::law(Family family)
{
    const auto birthAndSurvival = [&](int least, int most, bool withLetters) {
        const QString birth = counts(least, most, withLetters);
        return 'B' + birth + "/S" + counts(0, most, withLetters);
    };
    const int kind = between(0, 2);
    const int most = std::array{8, 6, 4}.at(kind);
    const QString suffix = std::array{"", "H", "V"}.at(kind);
    const int range = between(1, 4);
    switch (family) {
    case Family::LifeLike:
        return chance(30) ? "B3/S23" : birthAndSurvival(1, 8, false);
    case Family::Neighborhoods:
        return birthAndSurvival(1, most, false) + suffix;
    case Family::Hensel:
        return birthAndSurvival(2, 8, true);
    case Family::Map: {
        QByteArray table(std::array{64, 16, 4}.at(kind), 0);
        std::generate(table.begin(), table.end(), [&] { return static_cast<char>(between(0, 255)); });
        return "MAP" + table.toBase64(QByteArray::OmitTrailingEquals);
    }
    case Family::Wolfram:
        return 'W' + QString::number(2 * between(0, 127));
    case Family::B0:
        return birthAndSurvival(1, most, false).insert(1, '0') + suffix;
    case Family::Generations: {
        const QString two = birthAndSurvival(1, most, kind == 0 && chance(50));
        return two + '/' + QString::number(oneOf({3, 4, 5, 9, 30, 256})) + suffix;
    }
    case Family::Larger: {
        const int cells = 2 * range * (range + 1);
        const std::array limits{between(0, cells / 2), between(cells / 2, cells),
                                between(1, cells / 2), between(cells / 2, cells),
                                between(0, 1),         oneOf({0, 0, 4})};
        return QString("R%1,C%7,M%6,S%2..%3,B%4..%5,N")
                   .arg(range)
                   .arg(limits[0])
                   .arg(limits[1])
                   .arg(limits[2])
                   .arg(limits[3])
                   .arg(limits[4])
                   .arg(limits[5]) +
               "MNC"[kind];
    }
    case Family::OddKernel:
        return oddKernel();
    case Family::Alternating: {
        const QString states = oneOf({"", "", "/3"}) + suffix;
        const QString even = birthAndSurvival(1, most, false) + states;
        return even + '|' + birthAndSurvival(1, most, false) + states;
    }
    case Family::Marked: {
        const QString base =
            chance(40) ? "Life" : birthAndSurvival(1, most, kind == 0 && chance(50)) + suffix;
        return base + oneOf({"History", "History", "Super", "Investigator"});
    }
    case Family::Table:
        return chance(25) ? oneOf({"WireWorld", "Langtons-Ant", "JvN29", "Nobili32", "Hutton32"})
                          : "Dice-" + QString::number(between(0, 99'999));
    case Family::Weighted:
        break;
    default:
        return laterLaw(family);
    }
    QString weights;
    for (int i = 0; i < (2 * range + 1) * (2 * range + 1); ++i)
        weights += oneOf({'0', '0', '1', '1', '1', '2', '5', '9'});
    return QString("R%1,C2,S%2-%3,%4,B%2,%3-%4,NW")
               .arg(range)
               .arg(range + 1)
               .arg(range * range + 3)
               .arg(range * range + 6) +
           weights;
}

QString Dice::numbers(int count, int most, const QString &separator)
{
    QStringList all{"0"};
    while (all.size() < count)
        all << QString::number(between(0, most));
    return all.join(separator);
}

/// Empty space stays empty.
QString Dice::sixteen()
{
    if (chance(40))
        return numbers(16, 15, ",");
    QStringList all{"0"};
    for (int value = 1; value < 16; ++value)
        all.insert(between(1, value), QString::number(value));
    return all.join(',');
}

QString Dice::laterLaw(Family family)
{
    const int kind = between(0, 3);
    const int range = between(1, 3);
    const int states = between(3, 5);
    if (family == Family::Triangles) {
        const QString birth = 'B' + counts(1, 3);
        const QString survival = "/S" + counts(0, 3) + (kind ? "" : "/3");
        return birth + survival + oneOf({"L", "LE", "LV", "LI", "LO", "LB", "LR", "HT"});
    }
    if (family == Family::Margolus && kind < 2)
        return kind ? "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0" : 'M' + sixteen() + "/3";
    if (family == Family::Margolus || family == Family::Particles) {
        const QString start = family == Family::Margolus ? "M" : "2PCA4,";
        const QString even = start + sixteen();
        return kind == 2 ? even + '|' + start + sixteen() : even;
    }
    if (family == Family::Cyclic)
        return QString("R%1/T%2/C%3/N").arg(range).arg(between(1, 2 * range)).arg(states) +
               std::array{"M", "N", "M", "N/GH"}.at(kind);
    if (family == Family::Line && kind < 2)
        return QString("R%1,W").arg(range) + QString::number(2 * between(1, 1 << 30), 16);
    if (family == Family::Line)
        return QString("1D,R%1,C%2,M%3,S1,S%4,B1,B%4")
            .arg(range)
            .arg(kind == 2 ? 0 : states)
            .arg(between(0, 1))
            .arg(between(2, 4));
    if (kind < 2)
        return kind ? "Neumann,2" + numbers(32, 1, {}) : "Neumann,3" + numbers(243, 2, {});
    return QString("RulesTable,%1,%2,").arg(kind - 1).arg(range % 2) + (states % 2 ? "1," : "0,") +
           numbers(10 * states, states - 1, ",");
}

QString Dice::oddKernel()
{
    const int low = between(2, 4);
    const QString sums = QString("S%1-%2,B%1-%3,N").arg(low).arg(low + 4).arg(low + 1);
    QString form = oneOf({"R1,C2,%1L", "R2,C3,%1L", "R1,C2,%1W111101020L", "R1,C3,%1W111101111,021",
                          "R1,C4,%1W121202121,0103", "R2,C2,%10", "R1,C2,%10"});
    if (form.endsWith("%10"))
        return form.chopped(3) + QString("S%1-4,B0-%2,N").arg(low).arg(low - 1) + oneOf({"M", "N", "+"});
    return form.replace("%1", sums);
}

QByteArray Dice::table()
{
    const int states = oneOf({2, 3, 3, 4, 7});
    const int kind = between(0, 3);
    const int ring = std::array{4, 8, 6, 2}.at(kind);
    const QByteArrayList symmetries =
        QByteArray(std::array{"rotate4 rotate4reflect reflect_horizontal",
                              "rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect",
                              "rotate2 rotate3 rotate6 rotate6reflect", "reflect"}
                       .at(kind))
            .split(' ') +
        QByteArrayList{"none", "permute"};
    QByteArray text = "@TABLE\nn_states:" + QByteArray::number(states) + "\nneighborhood:" +
                      std::array{"vonNeumann", "Moore", "hexagonal", "oneDimensional"}.at(kind);
    text += "\nsymmetries:" + symmetries[between(0, static_cast<int>(symmetries.size()) - 1)] + '\n';
    const auto state = [&](int least) { return QByteArray::number(between(least, states - 1)); };
    const QByteArrayList bound{"b", "a", "B"};
    for (const QByteArray &name : bound) {
        text += "var " + name + "={" + state(1);
        for (int more = between(1, 3); more > 0; --more)
            text += ',' + state(0);
        text += "}\n";
    }
    for (int place = 0; place <= ring; ++place) {
        text += "var any" + QByteArray::number(place) + "={0";
        for (int each = 1; each < states; ++each)
            text += ',' + QByteArray::number(each);
        text += "}\n";
    }
    for (int lines = between(5, 25); lines > 0; --lines) {
        QByteArrayList entries;
        QByteArray result = state(0);
        const int notEmpty = between(0, ring);
        for (int place = 0; place <= ring; ++place) {
            if (place == notEmpty || chance(100 / ring))
                entries << state(place == notEmpty ? 1 : 0);
            else
                entries << (chance(150 / ring) ? bound[between(0, 2)] : "any" + QByteArray::number(place));
            result = bound.contains(entries.last()) && chance(60) ? entries.last() : result;
        }
        text += entries.join(',') + ',' + result + '\n';
    }
    return chance(50) ? text : text + "@LIVE\n" + state(1) + '\n';
}

QString Dice::grid(bool onlySimple)
{
    const auto side = [this] {
        return QString::number(chance(40) ? between(1, 9) : oneOf({20, 33, 63, 64, 65, 128, 130}));
    };
    const QString form =
        onlySimple
            ? oneOf({"", ":P%1,%2", ":T%1,%2"})
            : oneOf({"", "", "", ":P%1,%2", ":T%1,%2", ":T%1,%2", ":T0,%2", ":T%1,0", ":P0,%2", ":T%1+3,%2",
                     ":T%1,%2-2", ":K%1*,%2", ":K%1,%2*", ":K%1*+1,%2", ":K%1,%2*+1", ":C%1,%2", ":S%1"});
    const QString width = side();
    return QString(form).replace("%1", width).replace("%2", side());
}

QString Dice::rule(Family family)
{
    const QString text = law(family);
    if (family != Family::Margolus)
        return text +
               grid((family >= Family::Larger && family <= Family::OddKernel) || family > Family::Table);
    const int width = 2 * between(1, 66);
    return text +
           (chance(40)
                ? QString()
                : QString(chance(50) ? ":T%1,%2" : ":P%1,%2").arg(width).arg(oneOf({2, 6, 64, 66, 130})));
}

Inheritance Dice::inheritance(const Rule &rule)
{
    std::vector<Inheritance> all = allInheritances();
    std::erase_if(all, [&](Inheritance each) { return !refusal(Engine::Auto, rule, each).isEmpty(); });
    const Inheritance chosen = all[between(0, static_cast<int>(all.size()) - 1)];
    return chosen.strength() && chance(50) ? chosen.withStrength(between(1, InheritanceKind::mostStrength))
                                           : chosen;
}

Pattern Dice::soup(const Rule &rule)
{
    const Rect area = rule.grid().rect().intersected(
        rule.grid().isFinite() ? Rect::centered(130, 130) : Rect{between(-70, 0), -20, 72, between(21, 90)});
    const Soup recipe{area, between(5, 50) / 100.0, m_engine(),
                      oneOf({Painting::Scatter, Painting::Scatter, Painting::Patches, Painting::Single}),
                      Palette::named(oneOf({"classic", "quad", "pastel"})).value()};
    const int firstState = rule.law().fades() || rule.law().marking() ? 80 : 0;
    return recipe.cells().repainted([&](Point, Cell cell) {
        return makeCell(colorOf(cell), chance(firstState) ? 1 : between(1, rule.states() - 1));
    });
}

} // namespace rainbow::test
