#pragma once

#include "core/formats/PatternFile.h"

#include <QImage>

// A PNG screenshot carries its world in a text chunk.

namespace rainbow {

bool isPng(const QByteArray &bytes);

/// False if the world is too large to embed.
[[nodiscard]] bool embedWorld(QImage &image, const PatternFile &file) noexcept(false);
bool canEmbedWorld(const PatternFile &file) noexcept(false);
/// The embedded pattern file. Throws Failure if there is none.
QByteArray worldInScreenshot(const QByteArray &png) noexcept(false);

} // namespace rainbow
