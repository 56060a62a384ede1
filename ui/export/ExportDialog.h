#pragma once

#include "core/export/Animation.h"
#include "core/render/Shot.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/Preview.h"

#include <QCheckBox>
#include <QDialog>

namespace rainbow {

/// What to put in a picture or an animation, with a preview.
class ExportDialog : public QDialog
{
public:
    enum class Kind { Picture, Animation };

    /// `view` is what the canvas shows.
    ExportDialog(Kind kind, Shot view, const Rect &selection, QWidget *parent);

    /// Throws Failure if the picture would be too large.
    Shot shot() const;
    Recording recording() const;

private:
    enum class Area { View, Whole, Selection };

    Zoom zoom() const { return Zoom::atLevel(m_scale->value()); }
    Rect area() const;
    void chooseScale();
    void refresh();

    Shot m_view;
    Rect m_selection;
    Preview *m_preview = new Preview;
    ChoiceBox<Area> *m_area = new ChoiceBox<Area>("area");
    ChoiceBox<int> *m_scale = new ChoiceBox<int>("scale"); ///< Of zoom levels.
    QCheckBox *m_grid;
    QCheckBox *m_afterImages;
    QCheckBox *m_transparent = nullptr;
    QSpinBox *m_generations = nullptr;
    QSpinBox *m_step = nullptr;
    QSpinBox *m_rate = nullptr;
    QLabel *m_size = plainLabel("hint");
    QDialogButtonBox *m_buttons;
};

} // namespace rainbow
