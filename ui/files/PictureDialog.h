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
    /// The new world is to have the rule, grid and look of `like`.
    PictureDialog(const QImage &picture, PatternFile like, QWidget *parent);
    PictureOptions options() const;

private:
    /// The most cells that the grid has room for.
    QSize room() const;
    void refresh();

    QImage m_picture;
    PatternFile m_like;
    Preview *m_preview = new Preview;
    QSpinBox *m_width;
    ChoiceBox<PictureOptions::Method> *m_method;
    QSpinBox *m_threshold = spinBox("threshold", 1, 255, 128);
    QCheckBox *m_inverts;
    QLabel *m_note = plainLabel("hint");
};

} // namespace rainbow
