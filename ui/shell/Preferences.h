#pragma once

#include "core/engines/Automaton.h"
#include "ui/shell/Theme.h"

namespace rainbow {

/// What the Preferences dialog sets. A damaged or missing setting has its default.
struct Preferences {
    enum class Start { LastFiles, Soup, Empty };
    static constexpr int leastMegabytes = 64;

    QString language; ///< Empty follows the system.
    Theme theme = Theme::Dark;
    Start start = Start::LastFiles;
    int megabytes = 0; ///< 0, here and for threads, is the default.
    int threads = 0;

    static Preferences load();
    void save() const;
    Resources resources() const { return {threads, static_cast<std::size_t>(megabytes) << 20}; }
};

} // namespace rainbow
