#pragma once

#include "core/analysis/search/Findings.h"
#include <QThread>
#include <functional>

namespace rainbow::search {

struct SearchOptions {
    quint64 soups = 0; ///< In all, with those that are done.
    int threads = 1;
    QThread::Priority priority = QThread::InheritPriority;
    /// Called a few times a second, on the caller's thread.
    std::function<void(const SearchState &)> report{};
};

/// Goes on with a search until it is done or `task` is cancelled. Its findings are always those of its first
/// so many soups, whatever the threads.
[[nodiscard]] Result<> continueSearch(SearchState &state, const SearchOptions &options, Task &task);

} // namespace rainbow::search
