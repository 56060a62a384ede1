#pragma once

#include "core/formats/PatternFile.h"
#include "core/model/Task.h"
#include "core/render/FrameRenderer.h"

namespace rainbow {

/// All that a still picture is made from.
struct Shot {
    PatternFile file;
    Camera camera;
    Look look;
    Samples traces{};
};

/// What a picture of the whole world shows: each bounded side of the grid, and otherwise `content`.
Rect wholeArea(const Rule &rule, const Rect &content);
/// The zoom that makes `area` about 1024 pixels across.
Zoom defaultZoom(const Rect &area, bool isStaggered);

/// Throws std::bad_alloc.
QImage renderShot(const Shot &shot);
/// The cells, fitted to `size`.
QImage thumbnail(const World &world, QSize size, Color background);

/// Throws Failure.
QByteArray encodeImage(const QImage &image, const char *format);

bool isPicturePath(const QString &path);
/// PNG, JPEG or SVG, by the extension. A PNG carries the world too. Gives any warnings.
[[nodiscard]] Result<QStringList> writePicture(const QString &path, const Shot &shot, Task *task = nullptr);

} // namespace rainbow
