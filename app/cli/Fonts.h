#pragma once

#include <QGuiApplication>

namespace rainbow::cli {

/// Text can be drawn while this lives. It needs no display. Only text needs Qt's
/// application object, which takes time to make.
[[nodiscard]] std::unique_ptr<QGuiApplication> loadFonts();

} // namespace rainbow::cli
