#pragma once

#include "core/render/Camera.h"

namespace rainbow {

// The files that were open, with their views, as the settings keep them.

struct SessionTab {
    QString path;
    std::optional<Camera> camera;
    bool isCurrent = false;
};
using SessionWindow = std::vector<SessionTab>;

/// Without files that are gone, and without windows that this leaves empty.
std::vector<SessionWindow> loadLastSession();
void saveLastSession(const std::vector<SessionWindow> &windows);

} // namespace rainbow
