#include "core/editing/Edits.h"
#include "core/editing/TextCells.h"
#include "core/export/Animation.h"
#include "core/export/ByteCount.h"
#include "core/export/StillPicture.h"
#include "core/formats/Screenshot.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Keywords.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/NamedLooks.h"
#include "core/render/Shot.h"
#include "core/scripting/Call.h"
#include "core/scripting/LayerRuns.h"
#include "core/scripting/Session.h"

#include <QGuiApplication>

namespace rainbow::script {
namespace {

void getCellColor(Session &session, Call &call)
{
    if (const Cell cell = session.layer().at(call.point(1)))
        call.giveNumber(colorOf(cell));
}

void setCellColor(Session &session, Call &call)
{
    Layer &layer = session.layer();
    if (layer.about().file.world.inheritance == Inheritance::None)
        layer.apply(edits::setInheritance(Inheritance::Average));
    layer.set(call.point(1), makeCell(call.color(3), std::max(stateOf(layer.at(call.point(1))), 1U)));
    session.noteChange();
}

Palette paletteOf(Session &session)
{
    return session.layer().about().file.appearance.palette.value_or(Palette::named("spectrum").value());
}

void getLettering(Session &session, Call &call)
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        throw Failure(Tr::tr("no fonts are loaded"));
    const auto height =
        static_cast<int>(std::clamp<qint64>(call.integer(2, usualTextHeight), 0, mostTextHeight + 1));
    const Pattern letters =
        cellsOfText(call.text(1), call.has(3) ? QFont(call.text(3)) : usualTextFont(), height);
    call.give(CellArray::of(painted(letters, Painting::Gradient, paletteOf(session), 1), 2,
                            session.resources.memoryBytes));
}

void getPalette(Session &session, Call &call)
{
    Numbers colors;
    for (const Swatch swatch : paletteOf(session).swatches)
        colors.insert(colors.end(), swatch.weight, swatch.color);
    call.give(colors);
}

void setPalette(Session &session, Call &call)
{
    Palette palette;
    if (call.isTable(1)) {
        for (const qint64 color : call.numbers(1))
            palette.swatches.push_back({static_cast<Color>(color) & white});
        if (palette.swatches.empty() || palette.swatches.size() > Palette::maxSwatches)
            throw Failure(Tr::tr("a palette has from 1 to %1 colours").arg(Palette::maxSwatches));
    } else {
        QStringList names;
        for (const Palette &builtIn : Palette::builtIn())
            names << builtIn.name;
        palette = Palette::builtIn()[call.choice(1, names)];
    }
    session.layer().about().file.appearance.palette = palette;
    session.noteChange();
}

void paint(Session &session, Call &call)
{
    const auto painting = static_cast<Painting>(call.choice(1, allWords<Painting>()));
    session.layer().apply(
        edits::repaint(session.layer().about().selection, painting, paletteOf(session), call.integer(2, 1)));
    session.noteChange();
}

void chooseInheritance(Session &session, Call &call)
{
    const std::optional<Inheritance> inheritance = inheritanceNamed(call.text(1));
    if (!inheritance)
        throw Failure(Tr::tr("argument %1 must be %2")
                          .arg("1", Tr::tr("one of: %1").arg(inheritanceNames().join(", "))));
    session.layer().apply(edits::setInheritance(*inheritance));
    session.noteChange();
}

/// From the table of settings that is the second argument.
Recording recordingOf(Session &session, const Call &call)
{
    const auto number = [&](const char *name, int least, int most) {
        return call.wholeSetting(2, name, least, most);
    };
    const PatternFile &file = session.layer().state().file;
    Appearance appearance = file.appearance;
    if (const std::optional<QString> name = call.setting(2, "look"))
        appearance = appearance.under(orThrow(lookNamed(*name)).appearance);
    if (const std::optional<QString> exposure = call.setting(2, "exposure"))
        appearance = exposure == "false" ? appearance.under({.exposure = 0}) : appearance.exposed();
    Recording recording{.start = file.world, .look = Look::of(appearance), .resources = session.resources};
    if (recording.look.exposure > 0)
        recording.exposure = exposureOfLayer(session.layer().state(), session.resources, &session.task);
    recording.generations = number("generations", 0, 1'000'000'000).value_or(Recording::usualLength);
    recording.step = number("step", 1, 1'000'000'000).value_or(1);
    recording.framesPerSecond = number("fps", 1, 240).value_or(recording.framesPerSecond);
    recording.loops = call.setting(2, "loop") == "true";
    recording.holdsEnd = call.setting(2, "hold") == "true";
    Look &look = recording.look;
    look.glow = number("glow", 0, Appearance::mostGlow).value_or(look.glow);
    look.afterImages = number("afterimages", 0, 255).value_or(look.afterImages);
    look.background = number("background", 0, white).value_or(look.background);
    if (const std::optional<QString> shape = call.setting(2, "cells")) {
        if (!fromWord<CellShape>(*shape))
            throw Failure(Tr::tr("argument %1 must be %2")
                              .arg("cells", Tr::tr("one of: %1").arg(allWords<CellShape>().join(", "))));
        look.shape = *fromWord<CellShape>(*shape);
    }
    if (const std::optional<int> pixels = number("scale", 1, 4096))
        recording.framing.zoom = Zoom{*pixels, 0};
    const std::optional<int> width = number("width", 1, 1 << 20);
    const std::optional<int> height = number("height", 1, 1 << 20);
    if (width || height)
        recording.framing.size = QSize(width ? *width : *height, height ? *height : *width);
    look.marksOutside = !recording.framing.size;
    return recording;
}

void exportPicture(Session &session, Call &call)
{
    const Recording recording = recordingOf(session, call);
    const World &world = recording.start;
    const Camera camera = recording.framing.cameraFor(
        wholeArea(world.rule,
                  withRoomFor(recording.look, world.cells.bounds().united(recording.exposure.bounds()))),
        world.rule.isHexagonal());
    const PatternFile &file = session.layer().state().file;
    // This matters only if there is a file to lose, and is dear to find out.
    const bool holdsWorld = formatOfPath(call.text(1), Purpose::Picture) == Format::Png &&
                            QFile::exists(session.resolve(call.text(1))) && canEmbedWorld(file);
    const QString path =
        session.pathToWrite(call.text(1), holdsWorld ? std::optional(Format::Png) : std::nullopt);
    orThrow(writePicture(
        path, {.file = file, .camera = camera, .look = recording.look, .exposure = recording.exposure},
        &session.task));
    session.host.noteWritten(path);
}

void readMoveAndLimit(const Call &call, Recording &recording)
{
    if (const std::optional<QString> camera = call.setting(2, "camera")) {
        recording.move = CameraMove::parse(*camera);
        if (!recording.move)
            throw Failure(Tr::tr("argument %1 must be %2").arg("camera", CameraMove::expectedForm()));
        if (recording.loops)
            throw Failure(Tr::tr("a camera that moves from one view to another cannot loop seamlessly"));
    }
    if (const std::optional<QString> size = call.setting(2, "maxsize")) {
        recording.maxBytes = parseByteCount(*size);
        if (!recording.maxBytes)
            throw Failure(Tr::tr("argument %1 must be %2").arg("maxsize", expectedByteCount()));
        if (!canBeFitted(call.text(1)))
            throw Failure(Tr::tr("%1 needs a GIF, a WebP or an MP4 to write").arg("maxsize"));
    }
}

void exportAnimation(Session &session, Call &call)
{
    Recording recording = recordingOf(session, call);
    readMoveAndLimit(call, recording);
    recording.track = ViewerScript::of(session.layer().state().file.notes.comments).track;
    recording.replacesOthersFrames = session.host.isForced();
    session.host.checkAnimation(session.resolve(call.text(1)), recording);
    const QStringList warnings =
        orThrow(writeAnimation(session.pathToWrite(call.text(1), {}), recording, &session.task));
    if (!warnings.isEmpty())
        call.giveText(warnings.join('\n'));
}

} // namespace

Functions rainbowFunctions()
{
    return {
        {"text", getLettering},
        {"getcolor", getCellColor},
        {"setcolor", setCellColor},
        {"getpalette", getPalette},
        {"setpalette", setPalette},
        {"paint", paint},
        {"setinheritance", chooseInheritance},
        {"picture", exportPicture},
        {"setpen", [](Session &session, Call &call) { session.pen = call.color(1); }},
        {"getinheritance",
         [](Session &session, Call &call) {
             call.giveText(nameOf(session.layer().about().file.world.inheritance));
         }},
        {"animation", exportAnimation},
    };
}

} // namespace rainbow::script
