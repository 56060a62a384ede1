#include "core/render/Shot.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/support/Preview.h"
#include "ui/support/Prompts.h"
#include "ui/support/Widgets.h"

#include <QRandomGenerator>

namespace rainbow {

void askSoup(QWidget *parent, const Soup &first, const Rect &room,
             const std::function<void(const Soup &)> &use)
{
    constexpr Coord longest = 16384;
    auto *dialog = new QDialog(parent);
    auto *preview = new Preview;
    QSpinBox *width = spinBox("width", 1, std::min(room.width, longest), first.area.width);
    QSpinBox *height = spinBox("height", 1, std::min(room.height, longest), first.area.height);
    QSpinBox *seed = spinBox("seed", 0, std::numeric_limits<int>::max(), first.seed);
    auto *density = new QDoubleSpinBox;
    density->setRange(0, 100);
    density->setValue(100 * first.density);
    density->setSuffix(" %");
    QComboBox *symmetry = comboBox("soupSymmetry", symmetryNames());
    QComboBox *painting = comboBox("soupPainting", paintingNames());
    painting->setCurrentIndex(static_cast<int>(first.painting));
    QToolButton *reseed = iconButton("randomize", Tr::tr("Another seed"));
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Width"), width);
    form->addRow(Tr::tr("Height"), height);
    form->addRow(Tr::tr("Density"), density);
    form->addRow(Tr::tr("Seed"), rowOf({described(seed, Tr::tr("Seed")), reseed}));
    form->addRow(Tr::tr("Symmetry"), symmetry);
    form->addRow(Tr::tr("Painting"), painting);
    layOutDialog(dialog, Tr::tr("New Soup"), form, Tr::tr("Create"), preview);

    const auto soup = [=] {
        const auto chosen = static_cast<Symmetry>(symmetry->currentIndex());
        const int side = std::min(width->value(), height->value());
        const Rect area = chosen >= Symmetry::FourFold ? Rect::centered(side, side)
                                                       : Rect::centered(width->value(), height->value());
        return Soup{area,
                    density->value() / 100,
                    static_cast<std::uint64_t>(seed->value()),
                    static_cast<Painting>(painting->currentIndex()),
                    first.palette,
                    chosen};
    };
    const auto refresh = [=] {
        preview->request([now = soup(), size = preview->size()] {
            return thumbnail({now.cells(), {}}, size, black);
        });
    };
    for (const QSpinBox *box : {width, height, seed})
        QObject::connect(box, &QSpinBox::valueChanged, dialog, refresh);
    for (const QComboBox *box : {symmetry, painting})
        QObject::connect(box, &QComboBox::currentIndexChanged, dialog, refresh);
    QObject::connect(density, &QDoubleSpinBox::valueChanged, dialog, refresh);
    QObject::connect(reseed, &QToolButton::clicked, dialog,
                     [seed] { seed->setValue(QRandomGenerator::global()->bounded(1'000'000)); });
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { use(soup()); });
    refresh();
    present(dialog);
}

} // namespace rainbow
