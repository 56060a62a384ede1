#pragma once

#include "core/model/rule/Law.h"

#include <atomic>
#include <cstdlib>

namespace rainbow {

/// Room for what a local law has answered about 3×3 squares. StateStepper fills it, from any thread.
struct LawAnswers {
    static constexpr int indexBits = 17;

    /// The same for all who use a law at one time. A large table is slow to ask, so an engine that had to
    /// start afresh would seem far slower to `auto` than it is.
    static std::shared_ptr<LawAnswers> of(const LawPtr &law);

    explicit LawAnswers(const Law &law);

    const bool seesCorners;
    // One of these two holds the answers, and is used only through atomics.
    std::unique_ptr<std::uint8_t, decltype(&std::free)> table{nullptr, std::free}; ///< All, if they fit.
    std::vector<std::atomic<std::uint64_t>> recent;                                ///< By hash.
};

} // namespace rainbow
