#include "core/finding/Chaos.h"

#include "core/base/Stopwatch.h"
#include "core/finding/Finding.h"
#include "core/finding/Heirlooms.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow::finding {

Answer chaosBefore(const World &word, double seconds, Task *task, Resources resources)
{
    constexpr Generation farEnough = 6;
    const Stopwatch clock;
    const Deadline end = Deadline::after(seconds, task);
    Answer chaos{Verdict::Found, word};
    chaos.world.cells = recolored(word.cells, white);
    // One step at a time is far quicker than several at once. A thin parent is likelier to have one itself.
    while (chaos.generations < farEnough) {
        const std::unique_ptr<Finder> finder = makeFinder({.world = chaos.world}, resources);
        Answer parent = finder->next(end);
        if (parent.verdict != Verdict::Found)
            break;
        const Deadline thinning =
            Deadline::after(std::min(seconds / farEnough, seconds - clock.seconds()), task);
        for (Answer thinner = parent; thinner.verdict == Verdict::Found; thinner = finder->next(thinning)) {
            parent = thinner;
            Task::report(task, clock.seconds(), seconds);
        }
        chaos.world = parent.world;
        ++chaos.generations;
    }
    Task::report(task, 1, 1);
    if (chaos.generations == 0)
        throw Failure(Tr::tr("nothing was found that turns into these letters; try fewer, or thinner ones"));
    chaos.world.cells = paintedToBecome(chaos.world, chaos.generations, word.cells);
    return chaos;
}

} // namespace rainbow::finding
