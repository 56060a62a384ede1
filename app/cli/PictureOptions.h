#pragma once

#include "app/cli/CommandLine.h"
#include "core/export/Recording.h"

namespace rainbow::cli {

/// The options for pictures and animations, which `run` and `script` share.
struct PictureOptions {
    Appearance appearance; ///< What they state of it.
    Recording recording;   ///< All but its start, its look and its engine.
    bool isExposed = false;

    static QList<QCommandLineOption> list();
    /// Also reads `generations`, `force` and `output`. Throws UsageError.
    static PictureOptions of(const CommandLine &line) noexcept(false);

    void applyTo(Appearance &own) const;
};

} // namespace rainbow::cli
