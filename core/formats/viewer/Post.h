#pragma once

#include "core/formats/PatternFile.h"
#include "core/formats/io/Text.h"

namespace rainbow {

/// What a forum post is made of.
struct Post {
    World world; ///< Only the cells that are to be posted.
    Notes notes;
    Rect selection{};     ///< Labels outside it are left out, unless it is empty.
    Point cameraOrigin{}; ///< The cell from which the script's X and Y count.
};

/// Plain RLE under its comments. A post has no position, so whatever its script places is moved with the
/// cells.
void writePost(const Post &post, TextOutput &output) noexcept(false);

} // namespace rainbow
