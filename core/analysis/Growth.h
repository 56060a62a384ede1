#pragma once

#include "core/analysis/Census.h"
#include "core/base/EnumSpelling.h"
#include <QMap>

namespace rainbow {

/// An engine that comes back as it was, with more behind it each time.
struct Growth {
    enum class Type { Gun, Puffer, Rake };

    Type type = Type::Gun;
    Cycle cycle;
    QMap<QString, int> emits;            ///< In one period, by apgcode.
    Generation generation = 0;           ///< At which
    std::vector<CensusObject> emitted{}; ///< these are examples of that.
};

template <>
inline constexpr std::array wordsFor<Growth::Type>{"gun", "puffer", "rake"};

/// For a world whose population gains the same every `step` generations. Of several engines, it describes the
/// first, and counts what all emit.
std::optional<Growth> findGrowth(const World &world, Generation step, Task *task,
                                 Resources resources) noexcept(false);

} // namespace rainbow
