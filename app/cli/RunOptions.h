#pragma once

#include "app/cli/PictureOptions.h"
#include "core/formats/rules/RuleSearch.h"

namespace rainbow::cli {

/// What `run` was asked to do.
struct RunOptions {
    std::optional<QString> file;
    std::optional<Soup> soup;
    std::optional<QString> text;
    std::optional<Rule> rule;
    RuleSearch rules;
    std::optional<Inheritance> inheritance;
    std::optional<Painting> painting;
    std::optional<Palette> palette;
    std::uint64_t seed = 1;
    QStringList outputs;
    PictureOptions pictures; ///< Its recording has the engine too.
    int textHeight = 0;
    bool isPicture = false; ///< Whether the file is one.
    bool isForced = false;
    bool goesBack = false; ///< By the recording's generations.
    bool printsJson = false;

    /// Nothing if the help was asked for. Throws UsageError, or Failure for a palette file.
    static std::optional<RunOptions> parse(const QStringList &arguments) noexcept(false);
};

} // namespace rainbow::cli
