#pragma once

#include "core/model/Soup.h"
#include "core/model/SoupSymmetry.h"
#include "core/render/Look.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/Preview.h"

#include <QCheckBox>
#include <QDialog>

namespace rainbow {

/// The recipe for a soup, with a preview.
class SoupDialog : public QDialog
{
public:
    /// `first` gives the starting values.
    SoupDialog(const Soup &first, Rule rule, const Look &look, QWidget *parent);
    Soup soup() const;
    /// The one that was given, on a torus if the soup wraps.
    Rule rule() const;

private:
    void takeShape();
    void forgetShape();
    void drawSeed();
    void refresh();

    Rule m_rule;
    Look m_look;
    Palette m_palette;
    ChoiceBox<QSize> *m_shape = new ChoiceBox<QSize>("soupShape");
    QCheckBox *m_wraps = new QCheckBox(Tr::tr("Wrap at the edges"));
    Preview *m_preview = new Preview;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_seed;
    QDoubleSpinBox *m_density = new QDoubleSpinBox;
    ChoiceBox<SoupSymmetry> *m_symmetry;
    ChoiceBox<Painting> *m_painting;
};

} // namespace rainbow
