#pragma once

#include "core/model/Cell.h"

#include <QString>

#include <optional>
#include <vector>

namespace rainbow {

struct Swatch {
    static constexpr int maxWeight = 999;

    Color color = white;
    int weight = 1; ///< From 1 to maxWeight.
    friend bool operator==(Swatch, Swatch) = default;
};

/// Colours with weights. Painting needs at least one.
struct Palette {
    static constexpr int maxSwatches = 1024;

    QString name;
    std::vector<Swatch> swatches;

    static const std::vector<Palette> &builtIn();
    /// A built-in palette such as "classic", "spectrum" or "quad".
    static std::optional<Palette> named(const QString &name);
    static Palette classic() { return builtIn().front(); }

    /// The swatches alone, written as `ff0000,ffffff*2`.
    static std::optional<Palette> fromList(const QString &list);
    QString toList() const;

    /// The colour that a random number draws, by weight.
    Color pick(std::uint64_t random) const;
    /// The colour so many 256ths of a swatch on from the first. After the last comes the first again.
    Color along(std::uint64_t position) const;

    friend bool operator==(const Palette &, const Palette &) = default;
};

} // namespace rainbow
