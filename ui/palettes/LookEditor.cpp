#include "ui/palettes/LookEditor.h"

#include "ui/canvas/ColorPreview.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Swatches.h"

#include <QScopedValueRollback>

namespace rainbow {

LookEditor::LookEditor(const Workspace &workspace)
    : m_current(workspace.current), m_canvases(workspace.canvases),
      m_shape(new ChoiceBox<CellShape>("cellShape", {{CellShape::Square, Tr::tr("Square")},
                                                     {CellShape::Rounded, Tr::tr("Rounded")},
                                                     {CellShape::Dot, Tr::tr("Dot")},
                                                     {CellShape::Smooth, Tr::tr("Smooth")}})),
      m_background(iconButton("background", Tr::tr("Background"))),
      m_coloring(new ChoiceBox<Coloring>("coloring", {{Coloring::States, Tr::tr("State colours")},
                                                      {Coloring::Inherited, Tr::tr("Inherited colours")}}))
{
    m_background->setIconSize({56, 16});
    QFormLayout *form = m_form;
    form->setContentsMargins({});
    m_icons->setObjectName("icons");
    form->addRow(Tr::tr("Show"), rowOf({described(m_coloring, Tr::tr("Show")), m_icons}));
    form->addRow(Tr::tr("Cells"), m_shape);
    form->addRow(Tr::tr("Colours"), m_finish);
    addSlider(form, Tr::tr("Glow"), Tr::tr("How much light cells shed"), m_glow);
    addSlider(form, Tr::tr("After-images"), Tr::tr("For how many steps a dead cell stays visible"),
              m_afterImages);
    addSlider(form, Tr::tr("Exposure"), Tr::tr("How strongly every place that has been live shows"),
              m_exposure);
    form->addRow(m_exposureNote);
    form->addRow(Tr::tr("Background"), m_background);

    connect(m_shape, &QComboBox::activated, this, &LookEditor::apply);
    connect(m_finish, &QComboBox::activated, this, &LookEditor::apply);
    connect(&m_current, &CurrentDocument::statusChanged, this, &LookEditor::followExposure);
    connect(m_background, &QToolButton::clicked, this, &LookEditor::askBackground);
    connect(&m_current, &CurrentDocument::lookChanged, this, &LookEditor::showLook);
    connect(&m_current, &CurrentDocument::statusChanged, this, &LookEditor::followRule);
    connect(m_icons, &QCheckBox::clicked, this, &LookEditor::apply);
    connect(m_coloring, &QComboBox::activated, this, [this] {
        Look look = m_current->look();
        look.coloring = m_coloring->value();
        m_current->setLook(look);
    });
    showLook();
    followRule();
    followExposure();
}

void LookEditor::addSlider(QFormLayout *form, const QString &label, const QString &tip, QSpinBox *number)
{
    auto *slider = described(new QSlider(Qt::Horizontal), tip);
    slider->setRange(number->minimum(), number->maximum());
    form->addRow(label, rowOf({slider, described(number, label)}));
    connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
    connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    connect(number, &QSpinBox::valueChanged, this, &LookEditor::apply);
}

void LookEditor::apply()
{
    if (m_isShowing)
        return;
    Look look = m_current->look();
    look.shape = m_shape->value();
    look.glow = m_glow->value();
    look.showsIcons = m_icons->isChecked();
    look.afterImages = m_afterImages->value();
    look.exposure = m_exposure->value();
    look.finish = m_finish->value();
    m_current->setLook(look);
}

void LookEditor::askBackground()
{
    Document &document = *m_current;
    QColorDialog &dialog =
        askColor(this, document.look().background, whileAlive(document, [&document](QRgb color) {
                     Look look = document.look();
                     look.background = color;
                     document.setLook(look);
                 }));
    previewColors(dialog, m_canvases, [](Color color, World &, Look &look) { look.background = color; });
}

void LookEditor::showLook()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const Look &look = m_current->look();
    m_shape->setValue(look.shape);
    m_glow->setValue(look.glow);
    m_icons->setChecked(look.showsIcons);
    m_afterImages->setValue(look.afterImages);
    m_exposure->setValue(look.exposure);
    m_finish->setValue(look.finish);
    m_background->setIcon(swatchIcon({{look.background}}, m_background->iconSize()));
}

void LookEditor::followExposure()
{
    const bool isTooVast = m_current->status().exposure == Exposer::State::TooVast;
    m_exposureNote->setText(isTooVast ? Tr::tr("This run is too vast for a long exposure, so none is shown.")
                                      : QString());
    if (m_form->isRowVisible(m_exposureNote) != isTooVast)
        m_form->setRowVisible(m_exposureNote, isTooVast);
}

void LookEditor::followRule()
{
    const Status &status = m_current->status();
    const StateStyles *styles = status.rule.law().styles();
    if (m_form->isRowVisible(0) != (styles != nullptr))
        m_form->setRowVisible(0, styles != nullptr);
    m_icons->setVisible(styles && !styles->ofState.back().icon.isNull());
    m_coloring->setValue(status.showsStateColors ? Coloring::States : Coloring::Inherited);
}

} // namespace rainbow
