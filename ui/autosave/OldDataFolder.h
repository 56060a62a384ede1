#pragma once

namespace rainbow {

/// Version 1 kept palettes, the library, searches and tabs one folder deeper. This moves them up, and mends
/// the paths that lead to them. It replaces no file, and whatever cannot be moved waits for the next start.
void moveOldData();

} // namespace rainbow
