#pragma once

#include "core/base/Task.h"
#include "core/choice/EngineChoice.h"
#include "core/export/CameraMove.h"
#include "core/formats/ViewerScript.h"
#include "core/render/FrameRenderer.h"

namespace rainbow {

/// How a picture is laid over the world, where no camera is given.
struct Framing {
    std::optional<Zoom> zoom{};  ///< Otherwise about 1024 pixels in all.
    std::optional<QSize> size{}; ///< Exactly these pixels, with the area centred.
    bool fills = false;          ///< The area's edges are cut off, so that it leaves no margin.

    Camera cameraFor(const Rect &area, bool isStaggered) const noexcept(false);
};

/// A run to record. Its frames are the first generation, every `step` after it, and the last.
struct Recording {
    static constexpr Generation maxFrames = 100'000;
    static constexpr Generation usualLength = 200;

    World start;
    Generation generations = 0; ///< For a loop, the longest period to look for.
    Generation step = 1;
    int framesPerSecond = 20;
    Look look{};
    std::optional<Camera> camera{}; ///< If there is none, one that holds the whole run.
    Framing framing{};
    bool loops = false;
    Samples traces{}; ///< The after-images of the first frame, unless it loops.
    Engine engine = Engine::Auto;
    Resources resources{};
    std::vector<Label> labels{};
    bool replacesOthersFrames = false; ///< Numbered frames may be written over files that lack our mark.
    // A loop has a camera of its own, and heeds neither of these two.
    std::optional<CameraMove> move{}; ///< Of `camera` or `framing`, only the size then counts.
    QPointF track{};                  ///< Unless there is a move: the camera's drift, in cells a generation.
    std::optional<qint64> maxBytes{}; ///< Numbered frames have no limit.
    Pattern exposure{};               ///< Up to the first frame, if the look has a long exposure.
    bool holdsStart = false; ///< The first frame stays for a second longer, unless frames are numbered.
    bool holdsEnd = false;   ///< So does the last, for two.

    static void checkFrameCount(Generation count) noexcept(false);

    /// A loop may have fewer, and its number is known only once it has been found.
    Generation mostFrames() const { return loops ? generations + 1 : (generations + step - 1) / step + 1; }
};

/// Room for a look's glow and rounded edges around free cells.
Rect withRoomFor(const Look &look, const Rect &content);

} // namespace rainbow
