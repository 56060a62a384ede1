#include "core/model/EditHistory.h"

namespace rainbow {

EditHistory EditHistory::branchedAt(Generation generation) const
{
    EditHistory branched = rejoined();
    std::vector<Checkpoint> &all = branched.edits;
    const Generation lastFollowed = std::min(generation, edits.back().world.generation);
    const auto isLater = [lastFollowed](const Checkpoint &edit) {
        return edit.world.generation > lastFollowed;
    };
    std::ranges::copy_if(all, std::back_inserter(branched.leftBehind), isLater);
    branched.edits = edits;
    std::erase_if(branched.edits, isLater);
    return branched;
}

EditHistory EditHistory::rejoined() const
{
    EditHistory joined{start, edits};
    if (leftBehind.empty())
        return joined;
    const Generation first = leftBehind.front().world.generation;
    std::erase_if(joined.edits, [first](const Checkpoint &edit) { return edit.world.generation >= first; });
    joined.edits.insert(joined.edits.end(), leftBehind.begin(), leftBehind.end());
    return joined;
}

EditHistory EditHistory::restartedFrom(const World &world) const
{
    EditHistory restarted = startingAt(world);
    restarted.leftBehind = rejoined().edits;
    std::erase_if(restarted.leftBehind,
                  [&](const Checkpoint &edit) { return edit.world.generation <= world.generation; });
    return restarted;
}

} // namespace rainbow
