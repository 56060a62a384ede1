#include "core/engines/states/LawAnswers.h"

#include <cmath>
#include <map>
#include <mutex>

namespace rainbow {

std::shared_ptr<LawAnswers> LawAnswers::of(const LawPtr &law)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Law>, std::weak_ptr<LawAnswers>, std::owner_less<>> inUse;
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto &entry) { return entry.second.expired(); });
    std::shared_ptr<LawAnswers> answers = inUse[law].lock();
    if (!answers) {
        answers = std::make_shared<LawAnswers>(*law);
        inUse[law] = answers;
    }
    return answers;
}

LawAnswers::LawAnswers(const Law &law) : seesCorners((law.neighbors & ~vonNeumannNeighbors) != 0)
{
    // calloc() takes memory only for the pages that come into use.
    constexpr double mostAnswers = 64e6;
    if (const double count = std::pow(law.states, seesCorners ? 9 : 5); count <= mostAnswers)
        table.reset(static_cast<std::uint8_t *>(std::calloc(std::llround(count), 1)));
    if (!table)
        recent = std::vector<std::atomic<std::uint64_t>>(std::size_t{1} << indexBits);
}

} // namespace rainbow
