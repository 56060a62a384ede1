#pragma once

#include "app/cli/CommandLine.h"
#include "core/export/Animation.h"
#include "core/formats/rules/RuleSearch.h"

namespace rainbow::cli {

/// What `run` was asked to do.
struct RunOptions {
    std::optional<QString> file;
    bool isPicture = false;
    std::optional<Soup> soup;
    std::optional<Rule> rule;
    RuleSearch rules;
    std::optional<Inheritance> inheritance;
    std::optional<Painting> painting;
    std::optional<Palette> palette;
    std::uint64_t seed = 1;
    QStringList outputs;
    Appearance appearance; ///< What the options state of it, but for the palette.
    Recording recording;   ///< All but its start and its look.
    bool isForced = false;
    bool printsJson = false;

    /// Nothing if the help was asked for. Throws UsageError, or Failure for a palette file.
    static std::optional<RunOptions> parse(const QStringList &arguments) noexcept(false);
};

} // namespace rainbow::cli
