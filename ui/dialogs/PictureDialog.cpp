#include "core/formats/Picture.h"
#include "core/render/Shot.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/support/Preview.h"
#include "ui/support/Prompts.h"
#include "ui/support/Widgets.h"

#include <QCheckBox>

namespace rainbow {

void askPictureCells(QWidget *parent, const QImage &picture, const std::function<void(const Pattern &)> &use)
{
    auto *dialog = new QDialog(parent);
    auto *preview = new Preview;
    const int widest = picture.size().scaled(2048, 2048, Qt::KeepAspectRatio).width();
    QSpinBox *width = spinBox("width", 1, std::max(widest, 1), sizeWithin(picture, {320, 320}).width());
    QComboBox *method = comboBox("method", {Tr::tr("Dither"), Tr::tr("Threshold")});
    QSpinBox *threshold = spinBox("threshold", 1, 255, 128);
    auto *inverts = new QCheckBox(Tr::tr("Dark pixels live"));
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Width"), width);
    form->addRow(Tr::tr("Method"), method);
    form->addRow(Tr::tr("Threshold"), threshold);
    form->addRow(inverts);
    layOutDialog(dialog, Tr::tr("Import Picture"), form, Tr::tr("Create"), preview);

    const auto options = [=] {
        const int height =
            std::clamp(qRound(1.0 * width->value() * picture.height() / picture.width()), 1, 2048);
        return PictureOptions{
            {width->value(), height}, method->currentIndex() == 0, threshold->value(), inverts->isChecked()};
    };
    const auto refresh = [=] {
        threshold->setEnabled(!options().dithers);
        preview->request([picture, now = options()] {
            return renderShot(
                {{{cellsOfPicture(picture, now), {}}},
                 Camera::covering(Rect::centered(now.size.width(), now.size.height()), {2, 0}, false),
                 {}});
        });
    };
    for (const QSpinBox *box : {width, threshold})
        QObject::connect(box, &QSpinBox::valueChanged, dialog, refresh);
    QObject::connect(method, &QComboBox::currentIndexChanged, dialog, refresh);
    QObject::connect(inverts, &QCheckBox::toggled, dialog, refresh);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { use(cellsOfPicture(picture, options())); });
    refresh();
    present(dialog);
}

} // namespace rainbow
