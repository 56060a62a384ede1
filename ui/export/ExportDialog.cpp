#include "ui/export/ExportDialog.h"

#include "ui/widgets/Prompts.h"

#include <QPushButton>

namespace rainbow {

ExportDialog::ExportDialog(Kind kind, Shot view, const Rect &selection, QWidget *parent)
    : QDialog(parent), m_view(std::move(view)), m_selection(selection),
      m_grid(new QCheckBox(Tr::tr("Grid Lines"))), m_afterImages(new QCheckBox(Tr::tr("After-images")))
{
    m_area->add(Area::View, Tr::tr("The view"));
    m_area->add(Area::Whole, kind == Kind::Picture ? Tr::tr("The whole pattern") : Tr::tr("The whole run"));
    if (!selection.isEmpty())
        m_area->add(Area::Selection, Tr::tr("The selection"));
    for (int level = Zoom::maxLevel; level >= Zoom::minLevel; --level)
        m_scale->add(level, Zoom::atLevel(level).toString());
    m_grid->setChecked(m_view.look.showsGrid);
    m_afterImages->setChecked(m_view.look.afterImages > 0);
    m_afterImages->setEnabled(m_view.look.afterImages > 0);
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Area"), m_area);
    form->addRow(Tr::tr("Pixels to cells"), m_scale);
    if (kind == Kind::Animation) {
        m_generations = spinBox("generations", 1, 1'000'000'000, 200);
        form->addRow(Tr::tr("Generations"), m_generations);
        m_step = spinBox("step", 1, 1'000'000'000, 1);
        form->addRow(Tr::tr("Generations a frame"), m_step);
        m_rate = spinBox("rate", 1, 60, 20);
        form->addRow(Tr::tr("Frames a second"), m_rate);
    }
    form->addRow(m_grid);
    form->addRow(m_afterImages);
    if (kind == Kind::Picture) {
        m_transparent = new QCheckBox(Tr::tr("Transparent background"));
        form->addRow(m_transparent);
    }
    form->addRow(m_size);
    if (kind == Kind::Picture)
        form->addRow(plainLabel("hint", Tr::tr("A PNG also holds the world, so it can be opened again.")));
    m_buttons =
        layOutDialog(this, kind == Kind::Picture ? Tr::tr("Export Screenshot") : Tr::tr("Export Animation"),
                     form, Tr::tr("Export…"), m_preview);

    connect(m_area, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseScale);
    connect(m_scale, &QComboBox::activated, this, &ExportDialog::refresh);
    for (const QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    chooseScale();
}

Rect ExportDialog::area() const
{
    const World &world = m_view.file.world;
    if (m_area->value() == Area::Whole)
        return wholeArea(world.rule, world.cells.bounds());
    return m_area->value() == Area::View ? m_view.camera.visibleCells() : m_selection;
}

void ExportDialog::chooseScale()
{
    const int fitting =
        std::min(defaultZoom(area(), m_view.camera.isStaggered()).level(), m_generations ? 7 : 15);
    m_scale->setValue(m_area->value() == Area::View ? m_view.camera.zoom().level() : fitting);
    refresh();
}

Shot ExportDialog::shot() const
{
    Shot shot = m_view;
    if (m_area->value() != Area::View || zoom() != m_view.camera.zoom())
        shot.camera = Camera::covering(area(), zoom(), m_view.camera.isStaggered());
    shot.look.showsGrid = m_grid->isChecked();
    shot.look.afterImages = m_afterImages->isChecked() ? m_view.look.afterImages : 0;
    shot.look.isTransparent = m_transparent && m_transparent->isChecked();
    return shot;
}

Recording ExportDialog::recording() const
{
    const Shot first = shot();
    return {first.file.world,
            m_generations->value(),
            m_step->value(),
            m_rate->value(),
            first.look,
            m_area->value() == Area::Whole ? std::nullopt : std::optional(first.camera),
            zoom()};
}

void ExportDialog::refresh()
{
    const Result<Shot> chosen = attempt([this] { return shot(); });
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(chosen.has_value());
    m_grid->setEnabled(zoom().pixels >= Look::leastGridPixels);
    m_size->setText(
        chosen
            ? Tr::tr("%1 × %2 pixels").arg(chosen->camera.size().width()).arg(chosen->camera.size().height())
            : capitalized(chosen.error()));
    m_preview->request([chosen] { return renderShot(orThrow(chosen)); });
}

} // namespace rainbow
