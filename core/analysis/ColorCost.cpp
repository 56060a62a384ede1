#include "core/analysis/ColorCost.h"

#include "core/base/Stopwatch.h"
#include "core/choice/EngineChoice.h"

namespace rainbow {

std::optional<double> paceWithoutColor(const World &world, Generation goal, double seconds,
                                       Resources resources, Task *task)
{
    const std::optional<Color> color = world.cells.uniformColor();
    if (world.inheritance == Inheritance::None || (color && breedsTrue(world.inheritance, *color)))
        return {};
    const auto plain = orThrow(makeAutomaton(
        Engine::Auto, {world.cells, world.rule, Inheritance::None, world.generation}, resources));
    const Stopwatch clock;
    orThrow(plain->advance(goal - world.generation, [&](const Progress &) {
        return clock.seconds() < seconds && !(task && task->isCancelled());
    }));
    return static_cast<double>(plain->generation() - world.generation) / std::max(clock.seconds(), 1e-6);
}

} // namespace rainbow
