#include "ui/palettes/InheritancePicture.h"

#include "core/choice/EngineChoice.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Soup.h"
#include "core/render/Shot.h"

#include <QGuiApplication>

namespace rainbow {

namespace {

/// Under a rule that keeps the picture full while its cells turn over. The colours are unlike in hue and
/// strength, so that no two kinds look alike.
QImage soupUnder(Inheritance inheritance, int cellPixels) noexcept(false)
{
    constexpr Generation generations = 10;
    const Rect area = Rect::centered(inheritancePictureSize.width() / 4, inheritancePictureSize.height() / 4);
    const Palette colors{{}, {{0xf05a4e}, {0x50d060}, {0x4a7af0}}};
    const Rule rule =
        orThrow(orThrow(Rule::parse("B34/S23456")).withGrid({Grid::Shape::Torus, area.width, area.height}));
    const Pattern soup = Soup{area, 0.2, 14, Painting::Scatter, colors}.cells();
    // A strength builds up over many more generations than there is room for.
    const Inheritance hastened =
        inheritance.withStrength(std::min(8 * inheritance.strength(), InheritanceKind::mostStrength));
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, {soup, rule, hastened}, {1}));
    orThrow(automaton->advance(generations));
    return renderShot({{automaton->world()}, Camera::covering(area, {cellPixels, 0}, false), {}});
}

} // namespace

QString titleOf(Inheritance inheritance)
{
    return Tr::tr(inheritance.kind().title.constData());
}

void requestPictureOf(Inheritance inheritance, Jobs &jobs, const std::function<void(const QImage &)> &use)
{
    jobs.run(
        {},
        [inheritance, cellPixels = qRound(4 * qGuiApp->devicePixelRatio())](Task *) {
            return soupUnder(inheritance, cellPixels);
        },
        [use](const Result<QImage> &picture) { use(picture.value_or(QImage())); });
}

} // namespace rainbow
