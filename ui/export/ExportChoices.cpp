#include "ui/export/ExportChoices.h"

#include "core/base/Tr.h"
#include "core/export/FrameSink.h"

#include <QSettings>

namespace rainbow {
namespace {

QString settingsGroupOf(ExportUse use)
{
    constexpr std::array names{"wallpaper", "print", "post", "video"};
    return QString("export/") + names.at(static_cast<int>(use));
}

/// Version 1.0 had one dialog for pictures and one for animations, with the same keys as now.
QString formerGroup(bool animated)
{
    return animated ? "exportAnimation" : "exportPicture";
}

/// The use that a former dialog's settings suit.
ExportUse heirOf(bool animated)
{
    QSettings settings;
    settings.beginGroup(formerGroup(animated));
    if (animated)
        return settings.value("format", "gif") == "gif" ? ExportUse::Post : ExportUse::Video;
    const std::vector<PictureShape> papers = shapesFor(ExportUse::Print, {});
    const bool isPaper = std::ranges::count(papers, settings.value("size").toString(), &PictureShape::id) > 0;
    return isPaper ? ExportUse::Print : ExportUse::Wallpaper;
}

QString lastUseKey(bool animated)
{
    return animated ? "export/lastAnimated" : "export/lastStill";
}

ExportChoices usualChoices(ExportUse use)
{
    ExportChoices choices{.use = use, .size = {}};
    if (use == ExportUse::Post)
        choices.format = Format::Gif;
    if (use == ExportUse::Video) {
        choices.format = mayWriteMp4() ? Format::Mp4 : Format::WebP;
        choices.generations = 300;
        choices.framesPerSecond = 30;
    }
    return choices;
}

SizeChoice storedSize(const QSettings &settings, const std::vector<PictureShape> &shapes)
{
    const QString id = settings.value("size").toString();
    const QSize pixels = settings.value("pixels").toSize();
    const auto shape = std::ranges::find(shapes, id, &PictureShape::id);
    if (shape != shapes.end()) {
        const bool isTurned = pixels == shape->size.transposed();
        return {id, isTurned ? pixels : shape->size, shape->dotsPerInch};
    }
    if (pixels.isEmpty())
        return {shapes.front().id, shapes.front().size, shapes.front().dotsPerInch};
    return {id == SizeChoice::byZoom ? SizeChoice::byZoom : SizeChoice::custom, pixels};
}

} // namespace

QString titleOfUse(ExportUse use)
{
    const QStringList titles{Tr::tr("Wallpaper"), Tr::tr("Print"), Tr::tr("Post"), Tr::tr("Video")};
    return titles.at(static_cast<int>(use));
}

bool isAnimated(ExportUse use)
{
    return use == ExportUse::Post || use == ExportUse::Video;
}

std::vector<FileType> formatsFor(ExportUse use)
{
    std::vector<FileType> types = fileTypes(isAnimated(use) ? Purpose::Animation : Purpose::Picture);
    if (use == ExportUse::Post)
        std::erase_if(types, [](const FileType &type) { return type.format == Format::PngFrames; });
    return types;
}

std::vector<PictureShape> shapesFor(ExportUse use, QSize screen)
{
    std::vector<PictureShape> known = pictureShapes();
    known.push_back({"screen", Tr::tr("This screen"), screen});
    known.push_back({"small-wide", Tr::tr("Wide"), {800, 450}});
    known.push_back({"small-tall", Tr::tr("Upright"), {450, 800}});
    known.push_back({"720p", "HD", {1280, 720}});
    known.push_back({"video-square", Tr::tr("Square"), {1080, 1080}});
    known.push_back({"video-tall", Tr::tr("Upright"), {1080, 1920}});
    const QList<QStringList> offered{{"screen", "hd", "4k", "phone", "small-square", "square"},
                                     {"a4", "a3", "a1", "letter"},
                                     {"small-square", "small-wide", "small-tall", "720p"},
                                     {"hd", "720p", "4k", "video-square", "video-tall"}};
    std::vector<PictureShape> shapes;
    for (const QString &id : offered.at(static_cast<int>(use)))
        shapes.push_back(*std::ranges::find(known, id, &PictureShape::id));
    return shapes;
}

ExportUse lastUse(bool animated)
{
    const QString group = QSettings().value(lastUseKey(animated)).toString();
    for (const ExportUse use : exportUses) {
        if (isAnimated(use) == animated && settingsGroupOf(use) == group)
            return use;
    }
    return heirOf(animated);
}

ExportChoices ExportChoices::load(ExportUse use, QSize screen)
{
    QSettings settings;
    const bool inherits =
        !settings.contains(settingsGroupOf(use) + "/format") && heirOf(isAnimated(use)) == use;
    settings.beginGroup(inherits ? formerGroup(isAnimated(use)) : settingsGroupOf(use));
    ExportChoices choices = usualChoices(use);
    for (const FileType &type : formatsFor(use)) {
        if (type.extensions.contains(settings.value("format").toString()))
            choices.format = type.format;
    }
    choices.area = settings.value("isWhole").toBool() ? Area::Whole : Area::View;
    choices.size = storedSize(settings, shapesFor(use, screen));
    const auto read = [&]<class Value>(const char *key, Value &value) {
        value = qvariant_cast<Value>(settings.value(key, value));
    };
    read("fills", choices.fills);
    read("gridLines", choices.showsGrid);
    read("transparent", choices.isTransparent);
    read("generations", choices.generations);
    read("step", choices.step);
    read("rate", choices.framesPerSecond);
    read("loops", choices.loops);
    read("megabytes", choices.megabytes);
    return choices;
}

void ExportChoices::arriveAfter(int count)
{
    generations = count;
    step = 1;
    framesPerSecond = 2;
    loops = false;
    holdsEnd = true;
    hasLengthOfWorld = true;
}

void ExportChoices::save() const
{
    QSettings settings;
    settings.setValue(lastUseKey(isAnimated(use)), settingsGroupOf(use));
    settings.beginGroup(settingsGroupOf(use));
    settings.setValue("format", fileType(format).extensions.first());
    settings.setValue("isWhole", area == Area::Whole);
    settings.setValue("size", size.shape);
    settings.setValue("pixels", size.pixels);
    settings.setValue("fills", fills);
    settings.setValue("gridLines", showsGrid);
    settings.setValue("transparent", isTransparent);
    settings.setValue("megabytes", megabytes);
    if (hasLengthOfWorld)
        return;
    settings.setValue("generations", generations);
    settings.setValue("step", step);
    settings.setValue("rate", framesPerSecond);
    settings.setValue("loops", loops);
}

} // namespace rainbow
