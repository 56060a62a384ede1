#include "core/finding/Heirlooms.h"

#include "core/analysis/Experiment.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

#include <QVector3D>
#include <map>

namespace rainbow::finding {
namespace {

/// How much of a cell's colour comes from each first cell, by its number.
using Shares = std::map<std::size_t, float>;
using Lineage = std::unordered_map<Point, Shares, PointHash>;

QVector3D channelsOf(Color color)
{
    return {static_cast<float>(redOf(color)), static_cast<float>(greenOf(color)),
            static_cast<float>(blueOf(color))};
}

QVector3D withinGamut(QVector3D color)
{
    for (int channel = 0; channel < 3; ++channel)
        color[channel] = std::clamp(color[channel], 0.0F, 255.0F);
    return color;
}

Color nearestColor(Point place, const std::vector<PlacedCell> &cells)
{
    const auto distance = [place](const PlacedCell &cell) {
        const Point way = cell.position - place;
        return way.x * way.x + way.y * way.y;
    };
    return colorOf(std::ranges::min_element(cells, {}, distance)->cell);
}

Lineage nextLineage(const Lineage &before, const Pattern &cells, Neighborhood neighbors)
{
    Lineage after;
    for (const Point place : positionsOf(cells)) {
        std::vector<const Shares *> sources;
        forEachBit(before.contains(place) ? centerBit : neighbors, [&](int bit) {
            if (const auto found = before.find(place + offsetOfBit(bit)); found != before.end())
                sources.push_back(&found->second);
        });
        Shares &own = after[place];
        for (const Shares *source : sources) {
            for (const auto &[ancestor, share] : *source)
                own[ancestor] += share / static_cast<float>(sources.size());
        }
    }
    return after;
}

} // namespace

Pattern paintedToBecome(const World &world, Generation generations, const Pattern &heirs)
{
    if (const std::optional<Color> color = heirs.uniformColor())
        return recolored(world.cells, *color);
    const std::vector<PlacedCell> wanted = heirs.toCells();
    std::vector<PlacedCell> cells = world.cells.toCells();
    std::vector<QVector3D> colors;
    Lineage lineage;
    for (const PlacedCell &cell : cells) {
        lineage[cell.position] = {{colors.size(), 1.0F}};
        colors.push_back(channelsOf(nearestColor(cell.position, wanted)));
    }
    Experiment experiment(world.rule, world.generation, nullptr, {1});
    for (experiment.start(world.cells); experiment.elapsed() < generations;) {
        experiment.advance();
        lineage = nextLineage(lineage, experiment.now().snapshot(), world.rule.law().neighbors);
    }
    // Each heir in turn passes what it lacks back to its ancestors, by their shares.
    constexpr int rounds = 30;
    for (int round = 0; round < rounds; ++round) {
        for (const PlacedCell &heir : wanted) {
            const Shares &shares = lineage[heir.position];
            QVector3D lack = channelsOf(colorOf(heir.cell));
            for (const auto &[ancestor, share] : shares)
                lack -= share * colors[ancestor];
            for (const auto &[ancestor, share] : shares)
                colors[ancestor] = withinGamut(colors[ancestor] + share * lack);
        }
    }
    for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i].cell = makeCell(rgb(qRound(colors[i].x()), qRound(colors[i].y()), qRound(colors[i].z())));
    return Pattern::fromCells(cells);
}

} // namespace rainbow::finding
