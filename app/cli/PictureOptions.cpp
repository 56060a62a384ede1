#include "app/cli/PictureOptions.h"

#include "core/export/Animation.h"
#include "core/export/ByteCount.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"
#include "core/render/NamedLooks.h"

#include <QColor>
#include <cmath>

namespace rainbow::cli {
namespace {

Appearance appearanceIn(const CommandLine &line)
{
    Appearance appearance{.cellShape = line.choice<CellShape>("cells")};
    if (line.has("after-images"))
        appearance.afterImages = line.number("after-images", 0, 255, 0);
    if (line.has("glow"))
        appearance.glow = line.number("glow", 0, Appearance::mostGlow, 0);
    if (line.has("background")) {
        const QString text = line.text("background");
        appearance.background = parseColor(text);
        if (!appearance.background &&
            (text.startsWith('#') || !QColor::isValidColorName(text) || QColor(text).alpha() < 255))
            line.reject("background", Tr::tr("a colour such as #102030 or white"));
        appearance.background = appearance.background.value_or(QColor(text).rgb() & white);
    }
    if (!line.has("look"))
        return appearance;
    const Result<NamedLook> look = lookNamed(line.text("look"));
    if (!look)
        throw UsageError{look.error().message};
    return look->appearance.under(appearance);
}

Zoom zoomIn(const CommandLine &line)
{
    const double scale = line.text("scale").toDouble();
    int exponent = 0;
    if (scale >= 1 && scale <= 1e9 && scale == std::floor(scale))
        return {static_cast<int>(scale), 0};
    if (std::frexp(scale, &exponent) != 0.5 || exponent > 0 || exponent - 1 < Zoom::minLevel)
        line.reject("scale", Tr::tr("a whole number of pixels, or 0.5, 0.25 and so on"));
    return {1, 1 - exponent};
}

Framing framingIn(const CommandLine &line)
{
    Framing framing;
    if (line.has("scale"))
        framing.zoom = zoomIn(line);
    if (line.has("size")) {
        const Point size = line.size("size");
        constexpr Coord beyondAnyLimit = 1 << 30;
        framing.size = QSize(std::min(size.x, beyondAnyLimit), std::min(size.y, beyondAnyLimit));
    }
    return framing;
}

void checkAnimationUsage(const CommandLine &line)
{
    const QStringList outputs = line.texts("output");
    for (const char *option : {"loop", "camera"}) {
        if (line.has(option) && std::ranges::none_of(outputs, isAnimationPath))
            throw UsageError{Tr::tr("--%1 needs an animation to write").arg(option)};
    }
    for (const QString option : {"max-size", "hold"}) {
        if (line.has(option) && std::ranges::none_of(outputs, canBeFitted))
            throw UsageError{Tr::tr("%1 needs a GIF, a WebP or an MP4 to write").arg("--" + option)};
    }
    if (line.has("camera") && line.has("loop"))
        throw UsageError{Tr::tr("a camera that moves from one view to another cannot loop seamlessly")};
}

} // namespace

QList<QCommandLineOption> PictureOptions::list()
{
    return {
        {"scale", Tr::tr("Pixels a cell, or 0.5, 0.25 and so on (about 1024 pixels in all)."), "PIXELS"},
        {"size", Tr::tr("A picture of exactly these pixels, with the world fitted and centred."), "WxH"},
        {"look",
         Tr::tr("A built-in or saved look, such as neon, ink or poster. Other options override its parts."),
         "NAME"},
        {"exposure", Tr::tr("Pictures show every place that has been live in this run, in its last colour.")},
        {"background", Tr::tr("Such as #102030 or white (black)."), "COLOR"},
        {"cells", Tr::tr("Their shape: %1 (square).").arg(allWords<CellShape>().join(", ")), "SHAPE"},
        {"glow", Tr::tr("The light that cells shed, from 0 to 100 (0)."), "N"},
        {"loop",
         Tr::tr("An animation that repeats seamlessly; -g is then the longest period to look for (200).")},
        {"after-images", Tr::tr("Steps for which dead cells fade in pictures, up to 255 (0)."), "N"},
        {"step", Tr::tr("Generations a frame of an animation (1)."), "N"},
        {"fps", Tr::tr("Frames a second of an animation (20)."), "N"},
        {"hold", Tr::tr("An animation holds its last frame for two seconds.")},
        {"camera",
         Tr::tr("An animation moves from the first view to the second: the cell in the middle, and pixels a "
                "cell."),
         "X,Y,SCALE:X,Y,SCALE"},
        {"max-size", Tr::tr("Such as 5MB: an animation is made to fit, and says what was given up."), "SIZE"},
    };
}

PictureOptions PictureOptions::of(const CommandLine &line)
{
    checkAnimationUsage(line);
    PictureOptions options;
    options.appearance = appearanceIn(line);
    options.isExposed = line.has("exposure");
    Recording &recording = options.recording;
    recording.generations = line.generations("generations", 0);
    recording.replacesOthersFrames = line.has("force");
    recording.loops = line.has("loop");
    if (recording.loops && !line.has("generations"))
        recording.generations = Recording::usualLength;
    recording.holdsEnd = line.has("hold");
    recording.step = line.generations("step", 1);
    recording.framesPerSecond = line.number("fps", 1, 240, recording.framesPerSecond);
    recording.framing = framingIn(line);
    recording.move = CameraMove::parse(line.text("camera"));
    if (line.has("camera") && !recording.move)
        line.reject("camera", CameraMove::expectedForm());
    recording.maxBytes = parseByteCount(line.text("max-size"));
    if (line.has("max-size") && !recording.maxBytes)
        line.reject("max-size", expectedByteCount());
    return options;
}

void PictureOptions::applyTo(Appearance &own) const
{
    own = own.under(appearance);
    if (isExposed)
        own = own.exposed();
}

} // namespace rainbow::cli
