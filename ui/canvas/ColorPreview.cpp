#include "ui/canvas/ColorPreview.h"

#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

void previewColors(QColorDialog &dialog, CanvasArea &canvases, const TryColor &tryColor)
{
    using Picture = std::pair<World, Look>;
    Document &document = canvases.current().document();
    auto *jobs = new Jobs;
    jobs->setParent(&dialog);
    const auto show = [&canvases](const Result<Picture> &picture) {
        if (picture)
            canvases.preview().show(picture->first, picture->second);
    };
    const auto follow = [&dialog, jobs, show, tryColor, look = document.look(),
                         view = canvases.current().camera().visibleCells()](const Scene &scene) {
        const auto tryCurrent = [&dialog, jobs, show, tryColor, view, now = Picture(scene.world, look)] {
            const auto make = [tryColor, view, now, color = dialog.currentColor().rgb() & RGB_MASK](Task *) {
                Picture tried = now;
                tried.first.cells = cropped(tried.first.cells, view.grown(8));
                tryColor(color, tried.first, tried.second);
                return tried;
            };
            jobs->abandonAll();
            if (dialog.isVisible())
                jobs->run({}, make, show);
        };
        QObject::connect(&dialog, &QColorDialog::currentColorChanged, jobs, tryCurrent);
        tryCurrent();
    };
    document.worker().requestScene(jobs, follow);
    QObject::connect(&dialog, &QDialog::finished, &canvases, [&canvases, jobs] {
        jobs->abandonAll();
        canvases.preview().clear();
    });
}

} // namespace rainbow
