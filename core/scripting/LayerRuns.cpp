#include "core/scripting/LayerRuns.h"

#include "core/ancestry/Exposure.h"

namespace rainbow::script {

void noteRun(LayerState &layer)
{
    constexpr Population mostBytes = 64 << 20;
    const World &world = layer.file.world;
    if (!layer.runs || world.generation <= layer.runs->start.generation || world.generation > layer.reached) {
        layer.runs = std::make_shared<EditHistory>(EditHistory::startingAt(world));
        return;
    }
    EditHistory runs = *layer.runs;
    std::erase_if(runs.edits,
                  [&](const Checkpoint &edit) { return edit.world.generation >= world.generation; });
    Population bytes = 0;
    for (const Checkpoint &edit : runs.edits)
        bytes += edit.bytes;
    if (runs.edits.size() == EditHistory::mostEdits || bytes > mostBytes)
        runs.edits.clear();
    runs.edits.push_back({world, static_cast<std::size_t>(std::min(exposureBytes(world.cells), mostBytes))});
    layer.runs = std::make_shared<EditHistory>(std::move(runs));
}

Pattern exposureOfLayer(const LayerState &layer, Resources resources, Task *task)
{
    LayerState present = layer;
    noteRun(present);
    if (!present.runs->reachesStart())
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("the script has changed the world too often during its run for a long exposure"));
    return exposureOf(*present.runs, present.file.world.generation, resources, task);
}

} // namespace rainbow::script
