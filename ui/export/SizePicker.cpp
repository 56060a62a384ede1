#include "ui/export/SizePicker.h"

#include "core/base/Tr.h"

#include <QSignalBlocker>

namespace rainbow {

SizePicker::SizePicker(QFormLayout &form)
    : m_form(form), m_turn(iconButton("turn", Tr::tr("Swap width and height")))
{
    QHBoxLayout *sides =
        rowOf({described(m_width, Tr::tr("Width")), new QLabel("×"), described(m_height, Tr::tr("Height"))});
    sides->setStretchFactor(m_height, 1);
    sides->setContentsMargins({});
    m_pixels->setLayout(sides);
    m_shape->setAccessibleName(Tr::tr("Size"));
    form.addRow(Tr::tr("Size"), rowOf({m_shape, m_turn}));
    form.addRow(Tr::tr("Zoom"), m_zoom);
    form.addRow(Tr::tr("Pixels"), m_pixels);

    connect(m_shape, &QComboBox::activated, this, &SizePicker::takeShape);
    connect(m_zoom, &QComboBox::activated, this, &SizePicker::takeZoom);
    connect(m_turn, &QToolButton::clicked, this, &SizePicker::turn);
    for (const QSpinBox *side : {m_width, m_height})
        connect(side, &QSpinBox::valueChanged, this, &SizePicker::takeTypedSize);
}

void SizePicker::show(const SizeChoice &choice, const std::vector<PictureShape> &shapes)
{
    m_choice = choice;
    if (!std::ranges::equal(shapes, m_shapes, {}, &PictureShape::id, &PictureShape::id)) {
        m_shapes = shapes;
        m_shape->clear();
        for (const PictureShape &shape : shapes)
            m_shape->addItem(shape.name, shape.id);
        m_shape->addItem(Tr::tr("As large as the cells need"), SizeChoice::byZoom);
        m_shape->addItem(Tr::tr("Your own size"), SizeChoice::custom);
    }
    m_shape->setCurrentIndex(m_shape->findData(choice.shape));
    const QSignalBlocker blocker(this);
    m_width->setValue(choice.pixels.width());
    m_height->setValue(choice.pixels.height());
    const bool isByZoom = choice.shape == SizeChoice::byZoom;
    m_turn->setEnabled(!isByZoom && choice.pixels.width() != choice.pixels.height());
    m_form.setRowVisible(m_zoom, isByZoom);
    m_form.setRowVisible(m_pixels, choice.shape == SizeChoice::custom);
}

void SizePicker::offerZooms(const Rect &area, bool isStaggered, Zoom chosen)
{
    m_zoom->clear();
    const int closest = Camera::zoomToFit(area, {10'000, 10'000}, isStaggered).level();
    const int furthest = std::min({Camera::zoomToFit(area, {256, 256}, isStaggered).level(), closest, 0});
    for (int level = std::max(closest, chosen.level()); level >= std::min(furthest, chosen.level()); --level)
        m_zoom->addItem(Zoom::atLevel(level).toString(), level);
    m_zoom->setCurrentIndex(m_zoom->findData(chosen.level()));
}

void SizePicker::takeShape()
{
    const QString id = m_shape->currentData().toString();
    const auto shape = std::ranges::find(m_shapes, id, &PictureShape::id);
    if (shape == m_shapes.end())
        emit chosen({id, m_choice.pixels});
    else
        emit chosen({id, shape->size, shape->dotsPerInch});
}

void SizePicker::takeZoom()
{
    emit chosen({SizeChoice::byZoom, m_choice.pixels, 0, m_zoom->currentData().toInt()});
}

void SizePicker::takeTypedSize()
{
    emit chosen({SizeChoice::custom, {m_width->value(), m_height->value()}});
}

void SizePicker::turn()
{
    emit chosen({m_choice.shape, m_choice.pixels.transposed(), m_choice.dotsPerInch});
}

} // namespace rainbow
