#include "ui/document/SelectedPart.h"

#include "core/editing/Edits.h"
#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include <QFileInfo>

namespace rainbow {

void withSelectedPart(Document &document, const std::function<void(const PatternFile &)> &use)
{
    document.withSelection([&document, use](const Rect &area) {
        document.worker().requestScene(&document, [&document, use, area](const Scene &scene) {
            PatternFile part{scene.world, {}, document.appearance()};
            const Result<> cut =
                attempt([&] { part.world.cells = cropped(part.world.cells, edits::orEverything(area)); });
            if (cut)
                use(part);
            else
                document.remark(cut.error().message);
        });
    });
}

void writePart(Document &document, const Destination &destination, const PatternFile &part,
               const std::function<void()> &written)
{
    document.jobs().write(
        Tr::tr("Saving…"),
        [destination, part](Task *task) {
            orThrow(writePatternFile(destination, part, task));
            return losses(formatOfPath(destination.path).value(), part);
        },
        [&document, name = QFileInfo(destination.path).fileName(), written](const Result<QStringList> &lost) {
            if (!lost) {
                document.say({lost.error().message, true});
                return;
            }
            document.remark((QStringList{Tr::tr("Saved %1").arg(name)} + *lost).join('\n'));
            if (written)
                written();
        });
}

} // namespace rainbow
