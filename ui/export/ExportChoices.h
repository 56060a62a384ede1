#pragma once

#include "core/formats/FormatTable.h"
#include "ui/widgets/PictureShapes.h"

#include <QPointF>
#include <array>

namespace rainbow {

/// What an export is for.
enum class ExportUse { Wallpaper, Print, Post, Video };
inline constexpr std::array exportUses{ExportUse::Wallpaper, ExportUse::Print, ExportUse::Post,
                                       ExportUse::Video};

QString titleOfUse(ExportUse use);
bool isAnimated(ExportUse use);
std::vector<FileType> formatsFor(ExportUse use);
/// The first is the usual one. `screen` is in device pixels.
std::vector<PictureShape> shapesFor(ExportUse use, QSize screen);
/// Of those that are animated, or of those that are not.
ExportUse lastUse(bool animated);

/// How large a picture is.
struct SizeChoice {
    static constexpr auto byZoom = "scale";
    static constexpr auto custom = "custom";

    QString shape; ///< A PictureShape's id, or one of those two.
    QSize pixels;
    int dotsPerInch = 0;
    std::optional<int> zoomLevel{}; ///< Otherwise the canvas's, or one that suits the area.
};

/// One end of a camera's move, beside the view that it would have if it stood still.
struct CameraAim {
    QPointF offset; ///< In cells.
    double magnification = 1;
};

/// All that the Export dialog asks, for one use. What does not depend on the world is remembered.
struct ExportChoices {
    enum class Area { View, Whole, Selection };
    enum class Motion { Still, ZoomIn, ZoomOut, Between, Track };

    ExportUse use = ExportUse::Wallpaper;
    Format format = Format::Png;
    Area area = Area::View;
    SizeChoice size;
    bool fills = true;
    bool showsGrid = false;
    bool showsAfterImages = true;
    bool isTransparent = false;
    // For an animation.
    int generations = 100;
    int step = 1;
    int framesPerSecond = 20;
    bool loops = false;
    bool holdsStart = false;
    bool holdsEnd = false;
    double megabytes = 5; ///< The most that a post may take.
    Motion motion = Motion::Still;
    std::array<CameraAim, 2> aims{};

    bool hasLengthOfWorld = false; ///< Its length and pace suit only this world, and are not remembered.

    /// Slowly, and then it stays.
    void arriveAfter(int count);
    bool movesBetweenViews() const { return motion != Motion::Still && motion != Motion::Track; }

    static ExportChoices load(ExportUse use, QSize screen);
    /// Its use becomes the last one.
    void save() const;
};

} // namespace rainbow
