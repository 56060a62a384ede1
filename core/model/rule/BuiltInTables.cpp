#include "core/model/rule/BuiltInTables.h"

#include "core/base/Tr.h"
#include "core/model/rule/Constructors.h"
#include "core/model/rule/TableLaw.h"

#include <QPainter>

namespace rainbow {
namespace {

enum Place { North = 1, West = 3, Middle = 4, East = 5, South = 7 };

/// A shape that points east in a square from -10 to 10, turned anticlockwise.
QImage iconOf(const QPolygonF &shape, int quarterTurns, bool isCutOut = false)
{
    constexpr int side = 31;
    QImage icon(side, side, QImage::Format_RGB32);
    icon.fill(isCutOut ? Qt::white : Qt::black);
    QPainter painter(&icon);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / 20.0, side / 20.0);
    painter.rotate(-90 * quarterTurns);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCutOut ? Qt::black : Qt::white);
    painter.drawPolygon(shape);
    return icon;
}

QPolygonF arrowShape()
{
    return QList<QPointF>{{-9, -2}, {0, -2}, {0, -7}, {9, 0}, {0, 7}, {0, 2}, {-9, 2}};
}

LawPtr wireWorld(const QString &name)
{
    enum State : unsigned { Empty, Head, Tail, Wire };
    const auto next = [](const Surroundings &around) {
        const auto heads = std::ranges::count(around, Head);
        return std::array{Empty, Tail, Wire, heads == 1 || heads == 2 ? Head : Wire}.at(around[Middle]);
    };
    auto law = std::make_shared<TableLaw>(name, 4, mooreNeighbors, next);
    law->live = 1 << Head;
    law->looks = {{{0x303030, QT_TRANSLATE_NOOP("rainbow::Tr", "empty")},
                   {0x0080ff, QT_TRANSLATE_NOOP("rainbow::Tr", "electron head")},
                   {0xffffff, QT_TRANSLATE_NOOP("rainbow::Tr", "electron tail")},
                   {0xff8000, QT_TRANSLATE_NOOP("rainbow::Tr", "wire")}},
                  true};
    return law;
}

/// States 0 and 1 are the two grounds. From 2, an ant faces north, east, south or west on ground 0, and then
/// on 1.
unsigned nextAntState(const Surroundings &around)
{
    constexpr std::array<Place, 4> behind{South, West, North, East};
    const unsigned own = around[Middle];
    const unsigned ground = own == 1 || (own >= 2 && own < 6) ? 1 : 0;
    int arrivals = 0;
    unsigned ant = 0;
    for (unsigned heading = 0; heading < 4; ++heading) {
        const unsigned other = around[behind.at(heading)];
        // An ant turns right on ground 0, and left on ground 1.
        if (other == 2 + (heading + 3) % 4 || other == 6 + (heading + 1) % 4) {
            ++arrivals;
            ant = 2 + 4 * ground + heading;
        }
    }
    return arrivals == 1 ? ant : ground;
}

LawPtr langtonsAnt(const QString &name)
{
    auto law = std::make_shared<TableLaw>(name, 10, vonNeumannNeighbors, nextAntState);
    law->looks = {{{0x303030, QT_TRANSLATE_NOOP("rainbow::Tr", "empty")},
                   {0xe8e0c8, QT_TRANSLATE_NOOP("rainbow::Tr", "trail")}},
                  true};
    for (int heading = 0; heading < 4; ++heading)
        law->looks.ofState.push_back(
            {0xff4030, QT_TRANSLATE_NOOP("rainbow::Tr", "ant"), iconOf(arrowShape(), 1 - heading)});
    for (int heading = 0; heading < 4; ++heading)
        law->looks.ofState.push_back({0xffa090, QT_TRANSLATE_NOOP("rainbow::Tr", "ant on the trail"),
                                      iconOf(arrowShape(), 1 - heading, true)});
    return law;
}

LawPtr constructorLaw(const QString &name, Constructor rule)
{
    const auto next = [rule](const Surroundings &around) {
        return nextConstructorState(rule, around[Middle],
                                    {around[East], around[North], around[West], around[South]});
    };
    auto law =
        std::make_shared<TableLaw>(name, rule == Constructor::JvN29 ? 29 : 32, vonNeumannNeighbors, next);
    law->looks.areBuiltIn = true;
    std::vector<StateStyle> &styles = law->looks.ofState;
    styles = {{0x303030, QT_TRANSLATE_NOOP("rainbow::Tr", "empty")}};
    for (unsigned step = 0; step < 8; ++step)
        styles.push_back(
            {rgb(255, 60 + 25 * step, 10 * step), QT_TRANSLATE_NOOP("rainbow::Tr", "under construction")});
    for (const StateStyle &kind :
         {StateStyle{0x6a6aff, QT_TRANSLATE_NOOP("rainbow::Tr", "ordinary line")},
          StateStyle{0x30e030, QT_TRANSLATE_NOOP("rainbow::Tr", "ordinary line, excited")},
          StateStyle{0xff4848, QT_TRANSLATE_NOOP("rainbow::Tr", "special line")},
          StateStyle{0xd060ff, QT_TRANSLATE_NOOP("rainbow::Tr", "special line, excited")}}) {
        for (int direction = 0; direction < 4; ++direction)
            styles.push_back({kind.color, kind.name, iconOf(arrowShape(), direction)});
    }
    const QImage diamond = iconOf(QList<QPointF>{{-9, 0}, {0, -9}, {9, 0}, {0, 9}}, 0);
    styles.push_back({0x00d890, QT_TRANSLATE_NOOP("rainbow::Tr", "junction"), diamond});
    for (const Color color : {0xff8040, 0xffff80, 0x20d8d8})
        styles.push_back({color, QT_TRANSLATE_NOOP("rainbow::Tr", "junction, excited"), diamond});
    for (const Color color : {0x20b0b0, 0x18a0c8, 0x80e0ff})
        styles.push_back({color, QT_TRANSLATE_NOOP("rainbow::Tr", "crossing, excited"), diamond});
    styles.resize(law->states);
    return law;
}

} // namespace

LawPtr builtInTable(const QString &name)
{
    if (name == "WireWorld")
        return wireWorld(name);
    if (name == "Langtons-Ant")
        return langtonsAnt(name);
    const qsizetype index = QStringList{"JvN29", "Nobili32", "Hutton32"}.indexOf(name);
    return index < 0 ? nullptr : constructorLaw(name, static_cast<Constructor>(index));
}

} // namespace rainbow
