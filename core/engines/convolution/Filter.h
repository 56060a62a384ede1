#pragma once

#include "core/engines/convolution/ConvolutionRows.h"
#include "core/model/rule/Kernel.h"

namespace rainbow {

/// A kernel as the convolution engine applies it.
struct Filter {
    /// A rectangle of equal weights, from the cell in the middle.
    struct Patch {
        Rect place;
        int weight;
    };

    /// As it is at odd places among triangles, if `isOdd`.
    static Filter of(Kernel kernel, bool isOdd);
    /// For summed-area tables of this width.
    static std::vector<WeightBox> boxesOf(const std::vector<Patch> &patches, std::ptrdiff_t stride);

    std::vector<Patch> patches;
    std::vector<Patch> parentPatches;
    std::vector<int> stateWeights;
    std::uint32_t ownWeight = 0;
    std::vector<Threshold> thresholds;
    bool isNarrow = false;
};

} // namespace rainbow
