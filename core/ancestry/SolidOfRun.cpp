#include "core/ancestry/SolidOfRun.h"

#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

Solid solidOfRun(const Past &past, const Rect &area, Generation first, int layers, Task *task)
{
    std::unique_ptr<Automaton> automaton;
    Generation next = first;
    const auto nextLayer = [&] {
        // Any kept world may be an edit.
        if (!automaton || past.latestBefore(next).generation == next)
            automaton = past.replay(next, area, first + layers, task);
        else
            advanceOrThrow(*automaton, 1, task);
        ++next;
        return liveCellsOf(cropped(automaton->snapshot(), area), automaton->rule());
    };
    return {area, layers, past.present().rule.isHexagonal(), nextLayer, task};
}

} // namespace rainbow
