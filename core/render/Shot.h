#pragma once

#include "core/formats/PatternFile.h"
#include "core/formats/ViewerScript.h"
#include "core/render/FrameRenderer.h"
#include "core/render/SolidView.h"

namespace rainbow {

/// All that a still picture is made from.
struct Shot {
    PatternFile file;
    Camera camera;
    Look look;
    Samples traces{};
    int dotsPerInch = 0; ///< For print; 0 if it is not stated.
    std::vector<Label> labels{};
    Pattern exposure{};
    /// If there is one, it is drawn in place of the world, and the camera gives only the picture's size.
    std::optional<SolidView> solid{};
};

/// What a picture of the whole world shows: each bounded side of the grid, and otherwise `content`.
Rect wholeArea(const Rule &rule, const Rect &content);
/// The zoom that makes `area` about 1024 pixels across.
Zoom defaultZoom(const Rect &area, bool isStaggered);

void captureShot(FrameRenderer &renderer, const Shot &shot);
/// After captureShot().
QImage paintShot(FrameRenderer &renderer, const Shot &shot);
QImage renderShot(const Shot &shot);
/// The cells, fitted to `size`. Of a long, thin pattern it shows one end, which fades out.
QImage thumbnail(const World &world, QSize size, const Look &look);

} // namespace rainbow
