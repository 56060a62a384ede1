#pragma once

#include "core/export/Recording.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/PictureShapes.h"

#include <QCheckBox>
#include <QSettings>

namespace rainbow {

/// The rows of the export dialog that say how large the picture is: by its pixels, or by pixels a cell.
class SizePicker : public QObject
{
    Q_OBJECT

public:
    explicit SizePicker(QFormLayout &form);

    /// Lists only the scales at which `area` makes a sensible picture.
    void offerScales(const Rect &area, bool isStaggered, Zoom preferred);
    void setFills(bool fills) { m_fills->setChecked(fills); }
    Framing framing() const;
    int dotsPerInch() const;

    void load(const QSettings &settings);
    void save(QSettings &settings) const;

signals:
    void changed();

private:
    std::optional<PictureShape> shape() const;
    QSize size() const { return {m_width->value(), m_height->value()}; }
    void takeShape();
    void takeTypedSize();
    void turn();
    void setSize(QSize size);
    void refresh();

    QFormLayout &m_form;
    ChoiceBox<QString> *m_shape = new ChoiceBox<QString>("size");
    QComboBox *m_scale = comboBox("scale");
    QSpinBox *m_width = spinBox("width", 1, 32'767, 1920);
    QSpinBox *m_height = spinBox("height", 1, 32'767, 1080);
    QWidget *m_pixels = new QWidget;
    QCheckBox *m_fills;
};

} // namespace rainbow
