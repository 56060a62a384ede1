#pragma once

#include "core/render/Camera.h"
#include "ui/export/ExportChoices.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// The rows of the Export dialog that say how large the picture is: by a shape, by its pixels, or by pixels
/// a cell.
class SizePicker : public QObject
{
    Q_OBJECT

public:
    explicit SizePicker(QFormLayout &form);

    void show(const SizeChoice &choice, const std::vector<PictureShape> &shapes);
    /// Lists only the zooms at which `area` makes a sensible picture.
    void offerZooms(const Rect &area, bool isStaggered, Zoom chosen);

signals:
    /// By the user.
    void chosen(const rainbow::SizeChoice &choice);

private:
    void takeShape();
    void takeZoom();
    void takeTypedSize();
    void turn();

    QFormLayout &m_form;
    SizeChoice m_choice;
    std::vector<PictureShape> m_shapes;
    QComboBox *m_shape = comboBox("size");
    QToolButton *m_turn;
    QComboBox *m_zoom = comboBox("scale");
    QSpinBox *m_width = spinBox("width", 1, 32'767);
    QSpinBox *m_height = spinBox("height", 1, 32'767);
    QWidget *m_pixels = new QWidget;
};

} // namespace rainbow
