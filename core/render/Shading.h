#pragma once

#include "core/model/Cell.h"

#include <span>

// The per-sample loops of a frame, compiled for each vector instruction set and chosen at run time.

namespace rainbow {

/// An after-image: the steps that it has left in the top byte, over its Color. 0 is none.
using Trace = std::uint32_t;

struct Shades {
    Color background = black;
    bool isTransparent = false;
    int states = 2;
    int afterImages = 0;
    int exposure = 0; ///< The opacity of a long exposure, in 256ths.

    // In 256ths: what each state, or each step, takes of a span of opacity.
    int dyingSlope(int span) const { return states > 3 ? span * 256 / (states - 3) : 0; }
    int traceSlope(int span) const { return afterImages ? span * 256 / afterImages : 0; }
};

/// Turns samples into ARGB pixels. `traces` and `exposed` may be null.
void shadeRow(const Shades &shades, std::span<const Cell> cells, const Trace *traces, const Cell *exposed,
              std::uint32_t *pixels);

/// One shown step: cells that have died leave a trace of `length` steps, and older traces fade.
void fadeTraces(std::span<const Cell> before, const Cell *after, Trace *traces, int length);

} // namespace rainbow
