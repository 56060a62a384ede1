#include "core/analysis/Lifespan.h"

#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include <map>

namespace rainbow {

Generation settlingGeneration(const World &start, const Census &census, Generation taken, Generation earliest,
                              Task *task, Resources resources)
{
    std::map<std::array<Coord, 3>, std::vector<Point>> byCycle;
    for (const CensusObject &object : census.objects) {
        // Across a seam, a ship's past is no plain shift.
        if (object.cycle.moves() && !start.rule.grid().isUnbounded())
            return earliest;
        const Cycle cycle = object.cycle.moves() ? object.cycle : Cycle{census.period, {}};
        std::vector<Point> &cells = byCycle[{cycle.period, cycle.displacement.x, cycle.displacement.y}];
        cells.insert(cells.end(), object.cells.begin(), object.cells.end());
    }
    Experiment objects(start.rule, taken, task, resources);
    const auto objectsAt = [&](Generation generation) {
        Pattern all;
        for (const auto &[cycle, cells] : byCycle) {
            const Generation laps = floorDiv(generation - taken, cycle[0]);
            const Pattern inPhase = objects.after(patternOf(cells), floorMod(generation - taken, cycle[0]));
            all = overlaid(all, translated(inPhase, {laps * cycle[1], laps * cycle[2]}));
        }
        return all;
    };

    // It is nearly always within a few generations, so the strides start small.
    Pattern cells = Experiment(start.rule, start.generation, task, resources)
                        .after(start.cells, earliest - start.generation);
    if (cells == objectsAt(earliest))
        return earliest;
    Generation unsettled = earliest;
    Generation settled = taken;
    for (Generation stride = 1; settled - unsettled > 1; stride *= 2) {
        stride = std::min(stride, (settled - unsettled) / 2);
        const Pattern later = Experiment(start.rule, unsettled, task, resources).after(cells, stride);
        if (later == objectsAt(unsettled + stride)) {
            settled = unsettled + stride;
        } else {
            unsettled += stride;
            cells = later;
        }
    }
    return settled;
}

} // namespace rainbow
