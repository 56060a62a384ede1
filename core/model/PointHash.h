#pragma once

#include "core/base/Hash.h"
#include "core/model/Geometry.h"

namespace rainbow {

/// Separate streams keep a soup's cells independent of how it is painted.
enum class Stream : std::uint64_t { Life, Color, Patch, Warp };

constexpr std::uint64_t cellHash(std::uint64_t seed, Stream stream, Point p)
{
    const std::uint64_t key = mix(mix(seed) + static_cast<std::uint64_t>(stream));
    return mix(mix(key + static_cast<std::uint64_t>(p.y)) + static_cast<std::uint64_t>(p.x));
}

struct PointHash {
    std::size_t operator()(Point p) const noexcept
    {
        return mix(static_cast<std::uint64_t>(p.y) * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(p.x));
    }
};

} // namespace rainbow
