#pragma once

#include "core/model/Soup.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/Preview.h"

#include <QDialog>

namespace rainbow {

/// The recipe for a soup, with a preview.
class SoupDialog : public QDialog
{
public:
    /// `first` gives the starting values; a soup is never larger than `room`.
    SoupDialog(const Soup &first, const Rect &room, QWidget *parent);
    Soup soup() const;

private:
    void drawSeed();
    void refresh();

    Palette m_palette;
    Preview *m_preview = new Preview;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_seed;
    QDoubleSpinBox *m_density = new QDoubleSpinBox;
    ChoiceBox<Symmetry> *m_symmetry;
    ChoiceBox<Painting> *m_painting;
};

} // namespace rainbow
