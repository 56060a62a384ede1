#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/ChoiceBox.h"
#include <QCheckBox>

#include <QSlider>

namespace rainbow {

/// The parts of a look, one by one.
class LookEditor : public QWidget
{
public:
    explicit LookEditor(const Workspace &workspace);

private:
    void addSlider(QFormLayout *form, const QString &label, const QString &tip, QSpinBox *number);
    void apply();
    void askBackground();
    void showLook();
    void followRule();
    void followExposure();

    CurrentDocument &m_current;
    CanvasArea &m_canvases;
    ChoiceBox<CellShape> *m_shape;
    QSpinBox *m_glow = spinBox("glow", 0, Appearance::mostGlow);
    QSpinBox *m_afterImages = spinBox("afterImages", 0, 255);
    QSpinBox *m_exposure = spinBox("exposure", 0, Appearance::mostExposure);
    QLabel *m_exposureNote = plainLabel("hint");
    ChoiceBox<Finish> *m_finish =
        new ChoiceBox<Finish>("finish", {{Finish::Natural, Tr::tr("As they are")},
                                         {Finish::Vivid, Tr::tr("Vivid")},
                                         {Finish::Ink, Tr::tr("Dark, as ink")},
                                         {Finish::Flat, Tr::tr("A few flat inks")}});
    QToolButton *m_background;
    ChoiceBox<Coloring> *m_coloring;
    QCheckBox *m_icons = new QCheckBox(Tr::tr("Icons"));
    QFormLayout *m_form = formLayout(this);
    bool m_isShowing = false;
};

} // namespace rainbow
