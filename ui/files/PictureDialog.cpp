#include "ui/files/PictureDialog.h"

#include "core/render/Shot.h"

namespace rainbow {

PictureDialog::PictureDialog(const QImage &picture, QWidget *parent)
    : QDialog(parent), m_picture(picture),
      m_width(spinBox("width", 1, std::max(picture.size().scaled(2048, 2048, Qt::KeepAspectRatio).width(), 1),
                      sizeWithin(picture, {320, 320}).width())),
      m_dithers(new ChoiceBox<bool>("method", {{true, Tr::tr("Dither")}, {false, Tr::tr("Threshold")}})),
      m_inverts(new QCheckBox(Tr::tr("Dark pixels live")))
{
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Width"), m_width);
    form->addRow(Tr::tr("Method"), m_dithers);
    form->addRow(Tr::tr("Threshold"), m_threshold);
    form->addRow(m_inverts);
    layOutDialog(this, Tr::tr("Import Picture"), form, Tr::tr("Create"), m_preview);

    for (const QSpinBox *box : {m_width, m_threshold})
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    connect(m_dithers, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    connect(m_inverts, &QCheckBox::toggled, this, &PictureDialog::refresh);
    refresh();
}

PictureOptions PictureDialog::options() const
{
    const int height =
        std::clamp(qRound(1.0 * m_width->value() * m_picture.height() / m_picture.width()), 1, 2048);
    return {{m_width->value(), height}, m_dithers->value(), m_threshold->value(), m_inverts->isChecked()};
}

void PictureDialog::refresh()
{
    m_threshold->setEnabled(!m_dithers->value());
    m_preview->request([picture = m_picture, now = options()] {
        const Camera camera =
            Camera::covering(Rect::centered(now.size.width(), now.size.height()), {2, 0}, false);
        return renderShot({{{cellsOfPicture(picture, now), {}}}, camera, {}});
    });
}

} // namespace rainbow
