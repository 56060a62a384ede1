#pragma once

#include "core/formats/Picture.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/Preview.h"

#include <QCheckBox>
#include <QDialog>

namespace rainbow {

/// How to turn a picture into cells, with a preview.
class PictureDialog : public QDialog
{
public:
    PictureDialog(const QImage &picture, QWidget *parent);
    PictureOptions options() const;

private:
    void refresh();

    QImage m_picture;
    Preview *m_preview = new Preview;
    QSpinBox *m_width;
    ChoiceBox<bool> *m_dithers;
    QSpinBox *m_threshold = spinBox("threshold", 1, 255, 128);
    QCheckBox *m_inverts;
};

} // namespace rainbow
