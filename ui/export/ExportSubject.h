#pragma once

#include "core/export/Recording.h"
#include "core/render/Shot.h"
#include "ui/export/ExportChoices.h"

namespace rainbow {

/// What there is to export, and what the dialog's choices make of it.
struct ExportSubject {
    /// A run with a stop this near is filmed up to that stop.
    static constexpr Generation longestArrival = 20;

    Shot view; ///< What the canvas shows.
    Rect selection;
    QPointF track; ///< Of its viewer script.
    Resources resources;
    std::optional<Generation> stopAt{}; ///< Where its run is set to pause.

    Rect area(const ExportChoices &choices) const;
    Zoom zoom(const ExportChoices &choices) const;
    // These throw if the picture would be too large.
    Shot shot(const ExportChoices &choices) const noexcept(false);
    Recording recording(const ExportChoices &choices) const noexcept(false);

private:
    Framing framing(const ExportChoices &choices) const;
    Camera cameraFor(const ExportChoices &choices) const noexcept(false);
};

} // namespace rainbow
