#pragma once

#include "core/base/Result.h"
#include "core/base/Task.h"

#include <functional>
#include <optional>

namespace rainbow::script {

/// Runs `work` on a thread of its own and waits for it, since Lua cannot be stopped inside a C function or a
/// finaliser. Soon after the task is cancelled, the programs that the work has started are ended. If it is
/// stuck even then, its thread is left behind and there is no outcome; so `work` must own all that it uses.
[[nodiscard]] std::optional<Result<>> runUnlessStuck(std::function<void()> work, const Task &task);

} // namespace rainbow::script
