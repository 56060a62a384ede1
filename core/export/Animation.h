#pragma once

#include "core/base/Task.h"
#include "core/choice/EngineChoice.h"
#include "core/formats/io/Disk.h"
#include "core/render/FrameRenderer.h"

namespace rainbow {

/// A run to record. Its frames are the first generation, every `step` after it, and the last.
struct Recording {
    static constexpr Generation maxFrames = 100'000;

    World start;
    Generation generations = 0;
    Generation step = 1;
    int framesPerSecond = 20;
    Look look{};
    std::optional<Camera> camera{}; ///< If there is none, one that holds the whole run,
    std::optional<Zoom> zoom{};     ///< at this zoom or the default.
    Engine engine = Engine::Auto;
    Resources resources{};
};

/// .gif, .mp4, or a name that ends in a number such as %04d and .png.
bool isAnimationPath(const QString &path);
/// Finds what can be found without running anything.
[[nodiscard]] Outcome<> checkAnimation(const QString &path, const Recording &recording);
[[nodiscard]] Outcome<> writeAnimation(const Destination &destination, const Recording &recording,
                                       Task *task = nullptr);

/// Runs the recording's last steps, and gives the after-images that they leave.
Samples afterImagesOf(const Recording &recording) noexcept(false);

} // namespace rainbow
