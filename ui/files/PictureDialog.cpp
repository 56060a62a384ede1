#include "ui/files/PictureDialog.h"

#include "core/render/Shot.h"

namespace rainbow {

using Method = PictureOptions::Method;

PictureDialog::PictureDialog(const QImage &picture, PatternFile like, QWidget *parent)
    : QDialog(parent), m_picture(picture), m_like(std::move(like)),
      m_width(spinBox("width", 1, std::max(picture.size().scaled(room(), Qt::KeepAspectRatio).width(), 1),
                      sizeWithin(picture, {320, 320}).width())),
      m_method(new ChoiceBox<Method>("method", {{Method::Dither, Tr::tr("Dither")},
                                                {Method::Threshold, Tr::tr("Threshold")},
                                                {Method::Melt, Tr::tr("Melt slowly")}})),
      m_inverts(new QCheckBox(Tr::tr("Dark pixels live")))
{
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Width"), m_width);
    form->addRow(Tr::tr("Method"), m_method);
    form->addRow(Tr::tr("Threshold"), m_threshold);
    form->addRow(m_inverts);
    form->addRow(m_note);
    m_note->setFixedSize(240, 5 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);
    layOutDialog(this, Tr::tr("Import Picture"), form, Tr::tr("Create"), m_preview);

    for (const QSpinBox *box : {m_width, m_threshold})
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    connect(m_method, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    connect(m_inverts, &QCheckBox::toggled, this, &PictureDialog::refresh);
    refresh();
}

PictureOptions PictureDialog::options() const
{
    const int height = std::clamp(qRound(1.0 * m_width->value() * m_picture.height() / m_picture.width()), 1,
                                  room().height());
    return {{m_width->value(), height}, m_method->value(), m_threshold->value(), m_inverts->isChecked()};
}

QSize PictureDialog::room() const
{
    const Rect room = m_like.world.rule.grid().rect().intersected(Rect::centered(2048, 2048));
    return {static_cast<int>(room.width), static_cast<int>(room.height)};
}

void PictureDialog::refresh()
{
    const bool melts = m_method->value() == Method::Melt;
    m_threshold->setEnabled(m_method->value() == Method::Threshold);
    m_inverts->setEnabled(!melts);
    m_note->setText(
        melts ? Tr::tr("It runs under a rule of its own, in which the picture stays whole while its colours "
                       "flow together, from the corners inwards.")
              : Tr::tr("It runs under the present rule, %1.").arg(m_like.world.rule.toString().left(40)));
    m_preview->request([picture = m_picture, now = options(), like = m_like] {
        const PatternFile file = worldOfPicture(picture, now, like);
        const Camera camera = Camera::covering(Rect::centered(now.size.width(), now.size.height()), {2, 0},
                                               file.world.rule.isHexagonal());
        return renderShot({file, camera, Look::of(file.appearance)});
    });
}

} // namespace rainbow
