#include "ui/export/SizePicker.h"

namespace rainbow {
namespace {

const QString byScale = "scale";
const QString custom = "custom";

} // namespace

SizePicker::SizePicker(QFormLayout &form)
    : m_form(form), m_fills(new QCheckBox(Tr::tr("Fill it, and cut off the edges")))
{
    m_shape->add(byScale, Tr::tr("As large as the cells need"));
    for (const PictureShape &shape : pictureShapes())
        m_shape->add(shape.id, shape.name);
    m_shape->add(custom, Tr::tr("Your own size"));
    QToolButton *turnButton = iconButton("turn", Tr::tr("Swap width and height"));
    QHBoxLayout *row = rowOf({described(m_width, Tr::tr("Width")), new QLabel("×"),
                              described(m_height, Tr::tr("Height")), turnButton});
    row->setStretchFactor(m_height, 1);
    row->setContentsMargins({});
    m_pixels->setLayout(row);
    m_fills->setObjectName("fills");
    form.addRow(Tr::tr("Size"), m_shape);
    form.addRow(Tr::tr("Zoom"), m_scale);
    form.addRow(Tr::tr("Pixels"), m_pixels);
    form.addRow(QString(), m_fills);

    connect(m_shape, &QComboBox::activated, this, &SizePicker::takeShape);
    connect(m_scale, &QComboBox::activated, this, &SizePicker::changed);
    connect(m_fills, &QCheckBox::toggled, this, &SizePicker::changed);
    connect(turnButton, &QToolButton::clicked, this, &SizePicker::turn);
    for (const QSpinBox *side : {m_width, m_height})
        connect(side, &QSpinBox::valueChanged, this, &SizePicker::takeTypedSize);
}

void SizePicker::offerScales(const Rect &area, bool isStaggered, Zoom preferred)
{
    m_scale->clear();
    const int closest = Camera::zoomToFit(area, {10'000, 10'000}, isStaggered).level();
    const int furthest = std::min({Camera::zoomToFit(area, {256, 256}, isStaggered).level(), closest, 0});
    for (int level = std::max(closest, preferred.level()); level >= std::min(furthest, preferred.level());
         --level)
        m_scale->addItem(Zoom::atLevel(level).toString(), level);
    m_scale->setCurrentIndex(m_scale->findData(preferred.level()));
}

std::optional<PictureShape> SizePicker::shape() const
{
    for (const PictureShape &shape : pictureShapes()) {
        if (shape.id == m_shape->value())
            return shape;
    }
    return {};
}

Framing SizePicker::framing() const
{
    if (m_shape->value() == byScale)
        return {.zoom = Zoom::atLevel(m_scale->currentData().toInt())};
    return {.size = size(), .fills = m_fills->isChecked()};
}

int SizePicker::dotsPerInch() const
{
    return shape() ? shape()->dotsPerInch : 0;
}

void SizePicker::takeShape()
{
    if (shape())
        setSize(shape()->size);
    refresh();
}

void SizePicker::takeTypedSize()
{
    m_shape->setValue(custom);
    refresh();
}

void SizePicker::turn()
{
    setSize(size().transposed());
    refresh();
}

void SizePicker::setSize(QSize size)
{
    const QSignalBlocker widthBlocker(m_width);
    const QSignalBlocker heightBlocker(m_height);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
}

void SizePicker::refresh()
{
    const bool isByScale = m_shape->value() == byScale;
    m_form.setRowVisible(m_scale, isByScale);
    m_form.setRowVisible(m_pixels, !isByScale);
    m_fills->setEnabled(!isByScale);
    emit changed();
}

void SizePicker::load(const QSettings &settings)
{
    m_shape->setValue(settings.value("size").toString());
    if (m_shape->currentIndex() < 0)
        m_shape->setValue(byScale);
    if (const QSize stored = settings.value("pixels").toSize(); !stored.isEmpty())
        setSize(stored);
    m_fills->setChecked(settings.value("fills", true).toBool());
    refresh();
}

void SizePicker::save(QSettings &settings) const
{
    settings.setValue("size", m_shape->value());
    settings.setValue("pixels", size());
    settings.setValue("fills", m_fills->isChecked());
}

} // namespace rainbow
