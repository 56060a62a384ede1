#pragma once

#include "core/base/Task.h"

namespace rainbow::cli {

/// From this call on, Ctrl-C, SIGTERM and SIGHUP cancel the task that it gives, so that the program can keep
/// its work and tidy up. Another of them, a second or more later, ends the program at once.
Task &catchInterruptions();

} // namespace rainbow::cli
