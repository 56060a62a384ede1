#pragma once

#include "ui/document/Document.h"

namespace rainbow {

/// What a document remembers of the viewer script that it was opened with.
struct Tour {
    ViewerScript script{};
    Generation start = 0;
    ViewerScript::View shown{}; ///< Where the script has put the camera so far.
    bool isOn = false;
    std::optional<Point> origin{}; ///< The cell from which the script's X and Y count.

    bool movesCamera() const { return !script.track.isNull() || script.views.size() > 1; }
    bool controlsPlayback() const { return movesCamera() || script.stop || script.loop; }
    /// With or without the script's STOP and LOOP.
    Speed appliedTo(Speed speed) const;
};

/// The opening as the file's viewer script asks for it. One that brings its own camera keeps it, and stays
/// paused.
Opening asScripted(Opening opening, const PatternFile &file, double pixelRatio);
Zoom nearestZoom(double pixelsPerCell);

} // namespace rainbow
