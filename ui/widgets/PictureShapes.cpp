#include "ui/widgets/PictureShapes.h"

#include "core/base/Tr.h"

namespace rainbow {

std::vector<PictureShape> pictureShapes()
{
    const auto print = [](const char *id, const QString &paper, QSize size, int dotsPerInch) {
        return PictureShape{id, Tr::tr("Print, %1 at %2 dpi").arg(paper).arg(dotsPerInch), size, dotsPerInch};
    };
    return {{"hd", "Full HD", {1920, 1080}},
            {"4k", "4K", {3840, 2160}},
            {"phone", Tr::tr("Phone"), {1440, 3120}},
            {"small-square", Tr::tr("Small square"), {600, 600}},
            {"square", Tr::tr("Large square"), {2400, 2400}},
            print("a4", "A4", {3508, 2480}, 300),
            print("a3", "A3", {4961, 3508}, 300),
            print("a1", "A1", {4967, 3508}, 150),
            print("letter", "US Letter", {3300, 2550}, 300)};
}

} // namespace rainbow
